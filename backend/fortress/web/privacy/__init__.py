"""Downloading and deleting all that the site holds about a user."""
