"""Finds puzzles in self-play, confirms them, and labels them."""
