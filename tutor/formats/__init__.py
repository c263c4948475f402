"""Hands as people type them, and as links."""
