"""Play: the one evaluator, the state of a craft, the clock and the trace."""
