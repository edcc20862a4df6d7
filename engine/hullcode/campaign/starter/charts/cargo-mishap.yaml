# The smallest chart. Try: hullcode roll cargo-mishap
chart: cargo-mishap
roll: 1D
rows:
  1-3: A crate breaks loose
  4-5: The hold loses pressure
  6: The spice catches fire
