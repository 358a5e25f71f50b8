name: Max plus roll
summary: A natural 20 deals plain damage, plus the most that the dice can give.
source: A common house rule.

critical: natural == 20
damage: plain + max(dice)

examples:
  - name: A long sword
    given: { ac: 15, damage: 1d8+3, dice: [20, 2] }
    expect: { damage: 13 }
