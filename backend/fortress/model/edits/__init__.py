"""Changes to a fortress. Each gives a new value."""
