"""Worlds, rosters and chat logs in; Markdown, HTML, JSON Lines and SQLite out."""
