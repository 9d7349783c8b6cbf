"""The screen of `fortress watch`."""
