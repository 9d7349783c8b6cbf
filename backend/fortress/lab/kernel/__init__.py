"""The lab's compiled loops."""
