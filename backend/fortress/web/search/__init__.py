"""Finds fortresses by their words and tags."""
