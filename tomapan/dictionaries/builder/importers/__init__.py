"""One module per full source, read from its service or from a downloaded file."""
