"""The page on which the editors mount."""
