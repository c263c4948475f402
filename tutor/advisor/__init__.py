"""A view into a value for each move, and the bots. Knows no words and no hidden card."""
