name: Extra attack on 20
summary: A natural 20 deals plain damage and earns an extra attack.
source: AD&D 2e Dungeon Master's Guide. Its other option is double-on-20,doubling=roll.

critical: natural == 20
extraAttack: always

examples:
  - name: A 20, then a plain hit
    given: { ac: 15, damage: 1d8, dice: [20, 3, 16, 5] }
    expect: { damage: 3, extraAttack: true, total: 8 }
