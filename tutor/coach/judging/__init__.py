"""From the search and the ideas to findings: what to say of a move, as data."""
