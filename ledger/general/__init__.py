"""Commands that belong to neither game, or reach into both."""
