"""One module per registry package. Each yields records, which are kept as extracts."""
