"""What is worked out from a definition once, and stored beside it."""
