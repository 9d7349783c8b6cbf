"""Searches that run the engine many times over."""
