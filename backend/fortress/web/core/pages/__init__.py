"""Jinja2 templates, and the built files that they load."""
