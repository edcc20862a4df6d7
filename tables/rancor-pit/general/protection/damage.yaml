chart: protection.damage
title: Damage to protection
like: object.damage
