"""Runs a fortress on the server."""
