"""Limits far above real use, so that a careless or hostile file is refused quickly."""

FILE_BYTES = 1_000_000
NESTING = 40  # levels of YAML, and of brackets or blocks in an effect
YAML_VALUES = 100_000  # in one file, after aliases are expanded
DICE = 200  # in one roll
SIDES = 10_000
NUMBER = 10**12
TEXT = 10_000  # characters in a text that an effect builds, and items in a list
MEMBERS = 2_000  # mounts on one craft, or copies added at once
STEPS = 200_000  # statements and list items in one action
ROUNDS = 1_000  # passed by one command
