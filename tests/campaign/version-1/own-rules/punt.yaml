craft: Punt
type: skiff
hull: 1D
