"""Benchmarks. Each module with a `main()` prints Markdown tables, every figure beside its peer."""
