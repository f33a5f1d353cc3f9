"""The commands, their one interpreter, and the front ends that show its replies. No rule lives here."""
