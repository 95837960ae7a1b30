"""The words that Tomapan knows. See docs/dictionaries.md."""
