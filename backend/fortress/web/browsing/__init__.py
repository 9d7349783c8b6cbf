"""The pages that put the other features together: the gallery, a profile and a fortress."""
