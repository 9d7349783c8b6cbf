"""What people say about a fortress, and the moments of runs that they show with it."""
