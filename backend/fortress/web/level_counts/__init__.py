"""How many began each level and how many won it, for its maker."""
