"""Teach by playing: fits a machine to a player's keys."""
