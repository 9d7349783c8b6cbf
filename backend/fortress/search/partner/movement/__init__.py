"""Evolves how one entity moves, for Spar and for teaching."""
