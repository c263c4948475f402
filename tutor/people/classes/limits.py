"""How much a class may hold. Lengths are in characters."""

MOST_CLASSES = 20
"""That one learner teaches, and again that one learner is in."""
MOST_PUPILS = 100
MOST_TASKS = 50
MOST_DEALS_AT_ONCE = 10
MOST_PUZZLES = 10
LONGEST_TITLE = 60
LONGEST_NOTE = 120
LONGEST_NICKNAME = 24
