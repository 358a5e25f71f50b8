name: No criticals
summary: A hit is a hit. Other rules are measured against this one.
source: B/X, and AD&D without its optional rules.

critical: never

examples:
  - name: A 20 is a plain hit
    given: { ac: 15, damage: 1d8+3, dice: [20, 6] }
    expect: { critical: false, damage: 9 }
