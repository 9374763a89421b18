"""The parts of benchmarks/speed.py, and what the other timing scripts share with it."""
