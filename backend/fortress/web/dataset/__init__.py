"""The open data set, and the figures drawn from it."""
