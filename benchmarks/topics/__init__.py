"""The data, methods and measures of the topic benchmarks."""
