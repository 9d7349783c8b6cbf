"""Finds a fortress's errors, and gives warnings and notes."""
