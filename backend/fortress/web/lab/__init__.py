"""Shows the lab's two worlds."""
