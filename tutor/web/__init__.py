"""The site: thin blueprints that parse, call and render."""
