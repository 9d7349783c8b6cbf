"""Leaderboards, by fewest keys."""
