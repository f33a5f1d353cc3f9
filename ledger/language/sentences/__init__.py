"""What is said whichever game is played. Each game has a folder like this one."""
