"""Markdown lessons, parsed into exercises and checked."""
