"""The parts of the benchmark that `load` runs."""
