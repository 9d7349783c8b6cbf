"""What a fortress is, and what makes one valid."""
