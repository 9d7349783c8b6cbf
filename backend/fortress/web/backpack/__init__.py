"""Entities that a user has saved, to bring into other fortresses."""
