"""Heavy calls in worker processes, and the streams of their progress."""
