"""What a maker sees of an update before sending it, and what everyone sees after."""
