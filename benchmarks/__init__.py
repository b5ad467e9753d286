"""Figures, each beside a peer or a baseline. Run one as `python -m benchmarks.NAME`."""
