"""Finds the fewest keys that win a game, or that none do."""
