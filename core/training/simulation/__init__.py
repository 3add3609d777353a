"""Generated motion and virtual takes with known truth, for training, tests and benchmarks."""
