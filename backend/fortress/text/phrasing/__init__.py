"""Reads the inside of a line: actions, conditions, goals and their values."""
