"""A GM's campaign: the folder, who is on stage, and the saved log."""
