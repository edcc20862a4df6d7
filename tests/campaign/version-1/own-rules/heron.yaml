craft: Heron
type: skiff
hull: 2D
guns:
  - name: Bow gun
  - name: Stern gun
