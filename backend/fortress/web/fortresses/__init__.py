"""Published fortresses and their lineage."""
