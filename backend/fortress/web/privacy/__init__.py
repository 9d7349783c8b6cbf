"""Says what the site stores, and downloads or deletes all that it holds about a user."""
