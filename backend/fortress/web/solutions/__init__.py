"""Asks the solver about a game."""
