"""Suggests an entity or a sprite."""
