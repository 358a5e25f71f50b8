name: System I
summary: A natural 18 or better that hits by 5 or more doubles the weapon's dice.
source: "Player's Option: Combat & Tactics (AD&D 2e), Critical Hits: System I"
rulings:
  - Multipliers add, so a critical with a charging lance is triple and never quadruple.
  - >-
    The book multiplies one roll in Liera's example, and rolls more dice for the lance.
    The default follows Liera; doubling=roll follows the lance.

options:
  threshold: { default: 18, min: 1, max: 20, help: The least natural roll for a critical. }
  minMargin: { default: 5, help: How far a critical must beat the roll that it needed. }

critical: natural >= threshold and margin >= minMargin
damage: (multiplier + 1) * dice + modifier

examples:
  - name: Liera and the gnoll
    given: { thac0: 17, bonus: 4, ac: 5, damage: 1d8+3, dice: [19, 6] }
    expect: { critical: true, damage: 15 }
  - name: Liera and the tanar'ri
    given: { thac0: 17, bonus: 4, ac: -3, damage: 1d8+3, dice: [20, 6] }
    expect: { margin: 4, critical: false, damage: 9 }
  - name: The tanar'ri charged
    given: { thac0: 17, bonus: 4, ac: -2, damage: 1d8+3, dice: [20, 6] }
    expect: { margin: 5, critical: true, damage: 15 }
  - name: A charging lance
    given: { thac0: 15, ac: 5, damage: 1d6, multiplier: 2, dice: [19, 4] }
    expect: { damage: 12 }
  - name: A charging lance, with the dice rolled three times
    options: { doubling: roll }
    given: { thac0: 15, ac: 5, damage: 1d6, multiplier: 2, dice: [19, 4, 2, 5] }
    expect: { damage: 11 }
  - name: A first-level fighter can hit AC 0, but never critically
    given: { thac0: 20, ac: 0, damage: 1d8 }
    expect: { hit: 5%, critical: 0 }
