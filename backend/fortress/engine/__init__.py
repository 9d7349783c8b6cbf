"""Runs fortresses. Importing this package is free; its modules load numba."""
