"""The library of sprites."""
