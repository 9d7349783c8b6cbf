"""Surprise me and Breed: random changes to a fortress, and selection among them."""
