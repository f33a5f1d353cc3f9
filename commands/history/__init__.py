"""Commands that explain, correct and prove the log."""
