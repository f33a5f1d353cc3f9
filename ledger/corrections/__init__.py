"""Commands about the log itself: undo, amendments, disputes and lost entries."""
