"""Exact, sampled and compared odds, from the same evaluator that plays."""
