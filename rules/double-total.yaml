name: Double the total
summary: A natural 20 deals twice a plain hit's damage, modifier included.
source: A common house rule.

critical: natural == 20
damage: 2 * plain

examples:
  - name: A long sword
    given: { ac: 15, damage: 1d8+3, dice: [20, 6] }
    expect: { damage: 18 }
