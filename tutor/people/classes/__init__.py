"""A teacher, their pupils, the work that is set, and how it went."""
