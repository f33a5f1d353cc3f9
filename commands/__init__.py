"""The command line: parse, call the library, show the result. No rule lives here."""
