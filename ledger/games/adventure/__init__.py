"""The d6-and-cards adventure. A1 to A41 are the rule numbers of docs/adventure.md."""
