"""Shows the lab's two ecosystems."""
