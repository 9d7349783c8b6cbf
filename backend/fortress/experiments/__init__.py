"""Sweeps of a fortress's numbers, searches for a user's own objective, and the open data set."""
