"""The starter worlds and the demo's script. A package, so that they are found wherever the tool is installed."""
