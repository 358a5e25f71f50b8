name: Double on 20
summary: A natural 20 doubles the weapon's dice. Against very good armour, every hit is then a critical.
source: The common house rule, which Combat & Tactics and the checklist post's comments both discuss.

critical: natural == 20
damage: (multiplier + 1) * dice + modifier

examples:
  - name: Every hit by a first-level fighter on AC 0 is a critical
    given: { thac0: 20, ac: 0, damage: 1d8 }
    expect: { hit: 5%, critical: 5% }
