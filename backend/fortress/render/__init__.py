"""Pictures of fortresses and runs."""
