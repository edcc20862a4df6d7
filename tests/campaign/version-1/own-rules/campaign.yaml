campaign: Harbour
rules: [skiffs]
