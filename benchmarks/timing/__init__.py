"""The parts of the speed benchmark. See benchmarks/README.md."""
