# Topics for reviews.csv: a name, and words that belong to it.
Food: [food, pizza, dessert, fries]
Drinks: [coffee, wine, cocktail]
Service: [service, staff, waiter]
Atmosphere: [atmosphere, view, music, terrace]
Facilities: [toilets, wifi, parking, chairs]
Price: [price, bill, value]
