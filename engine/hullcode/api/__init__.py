"""The calls that the command line, the web page and scripts share. Each takes a Game and returns plain data."""
