"""Two worlds in which evolution happens with no fitness function."""
