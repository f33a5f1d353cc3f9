"""The d100 play-by-post war. W1 to W31 are the rule numbers of docs/war.md."""
