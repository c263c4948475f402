"""The site's one way to the advisor: who goes next, how many may wait, and what is kept."""
