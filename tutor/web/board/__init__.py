"""The analysis board: what static/js/board/ is given."""
