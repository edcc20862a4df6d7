chart: shield-deployment
title: Difficulty of raising shields, by quarters covered
columns:
  difficulty: number
rows:
  1: 10
  2: 15
  3: 20
  4: 25
