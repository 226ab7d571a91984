"""The figures in docs/performance.md. Run one as `python -m benchmarks.NAME`."""
