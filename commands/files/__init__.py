"""Commands that make, read or write files."""
