"""Every kind of file that is imported or exported."""
