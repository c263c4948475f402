"""HTML pages. Each module exposes `blueprint`, which the app factory finds."""
