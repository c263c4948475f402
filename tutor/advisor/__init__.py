"""A view into a value for each move, and the bots. Knows no words and no hidden card."""

ADVISOR_VERSION = "2"
"""Stored with each verdict. It changes whenever the weights or the search do."""
