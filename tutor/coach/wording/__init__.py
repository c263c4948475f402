"""From findings to words. Nothing here decides anything about a move."""
