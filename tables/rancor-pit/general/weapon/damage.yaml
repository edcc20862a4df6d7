chart: weapon.damage
title: Hand weapon damage
like: object.damage
