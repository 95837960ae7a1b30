"""`/metrics`, for Prometheus. docs/metrics.md describes each figure."""
