"""Chores for contributors. Run one with `uv run -m scripts.NAME`."""
