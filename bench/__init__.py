"""Benchmarks. Run one with `npm run bench -- NAME`."""
