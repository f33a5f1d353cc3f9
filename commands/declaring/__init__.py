"""What a command is declared with, and what it has at hand."""
