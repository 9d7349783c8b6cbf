"""Speed, measured side by side. Run one with `uv run -m benchmarks.NAME`."""
