chart: computer.damage
title: Computer damage
like: object.damage
