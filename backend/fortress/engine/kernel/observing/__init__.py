"""What others read from a run. The stepper needs none of it."""
