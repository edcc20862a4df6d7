campaign: Old Mule
rules: [rancor-pit]
