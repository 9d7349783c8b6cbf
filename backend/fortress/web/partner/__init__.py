"""Asks the design partner for ideas."""
