"""Offline work: training, the arena, finding puzzles, benchmarks."""
