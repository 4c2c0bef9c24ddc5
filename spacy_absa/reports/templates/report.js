// The page is complete without this script, which only adds search and choice.
const FIRST_BARS = 15;
const MAX_RESULTS = 40;
const byId = (id) => document.getElementById(id);
const fold = (text) =>
  text.normalize("NFKD").replace(/\p{M}/gu, "").replace(/’/g, "'").replace(/\s+/g, " ").toLowerCase();

function setUpSearch() {
  const bars = [...document.querySelectorAll("#aspects button.bar")];
  const quotes = new Map(
    [...document.querySelectorAll("dialog q")].map((q) => [fold(q.textContent), q.parentElement]),
  );
  let showsAll = false;

  function copyOf(item) {
    const copy = item.cloneNode(true);
    copy.className = item.closest("section").className;
    copy.querySelector("cite").prepend(`${copy.className} · `);
    return copy;
  }

  function update() {
    const query = fold(byId("search").value).trim();
    bars.forEach((bar, rank) => {
      const name = fold(bar.querySelector(".name").textContent);
      bar.hidden = query ? !name.includes(query) : !showsAll && rank >= FIRST_BARS;
    });
    byId("more").hidden = Boolean(query) || bars.every((bar) => !bar.hidden);
    const found = query ? [...quotes].filter(([text]) => text.includes(query)) : [];
    const listed = found.slice(0, MAX_RESULTS);
    byId("results").replaceChildren(...listed.map(([, item]) => copyOf(item)));
    const rest = found.length > listed.length ? `, of which ${listed.length} follow` : "";
    byId("found").textContent = query
      ? `Matching quotes in this report: ${found.length}${rest}. Every mention is in aspects.csv.`
      : "";
  }

  byId("search").hidden = false;
  byId("search").addEventListener("input", update);
  byId("more").addEventListener("click", () => {
    showsAll = true;
    update();
    bars[FIRST_BARS].focus();
  });
  update();
}

function setUpTrend() {
  const charts = document.querySelectorAll("#trend .columns");
  function update() {
    charts.forEach((chart, i) => {
      chart.hidden = i !== byId("subject").selectedIndex;
      // Where the chart does not fit, the latest periods matter most.
      chart.scrollLeft = chart.scrollWidth;
    });
  }
  byId("subject").hidden = false;
  byId("subject").addEventListener("change", update);
  update();
}

if (byId("search")) setUpSearch();
if (byId("subject")) setUpTrend();
