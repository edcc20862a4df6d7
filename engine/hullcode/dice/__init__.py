"""Die codes, the ways to roll them, and the chance of each total."""
