"""The effect language: its grammar, its nodes and its values."""
