"""JSON routes. Each module exposes `blueprint`, which the app factory finds."""
