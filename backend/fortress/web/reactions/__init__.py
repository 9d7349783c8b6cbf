"""Likes and plays."""
