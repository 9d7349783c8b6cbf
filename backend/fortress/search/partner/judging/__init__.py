"""Runs candidate fortresses, and says what was seen in the runs."""
