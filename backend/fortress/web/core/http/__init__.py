"""Middleware, error responses, and the shapes that requests share."""
