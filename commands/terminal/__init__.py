"""The front ends in a terminal: one command, the prompt, and scripts. Only this package prints."""
