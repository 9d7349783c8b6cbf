"""Checks a fortress that a request carries, and converts between text and JSON."""
