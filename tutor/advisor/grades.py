"""Where one grade ends and the next begins, in points lost. The search works hardest near these."""

GOOD_BELOW = 0.5
MISTAKE_FROM = 1.5
BLUNDER_FROM = 4.0
NOISE_ERRORS = 2.0
"""A loss within this many standard errors of nothing is still good."""
