name: Exploding damage
summary: A damage die that shows its top face is rolled again and added, without limit. A 20 is not sure to hit.
source: "Critical hit checklist, Methods & Madness, 19 September 2023: https://methodsetmadness.blogspot.com/2023/09/critical-hit-checklist.html"
rulings:
  - Dice explode one by one, so any top face among several makes a critical. A d1 never explodes.
  - With doubling=multiply, a multiplier applies to the exploded sum.

options:
  autoHit: false

values:
  blow: multiplier * explode(dice)

critical: exploded(blow)
plainDamage: blow + modifier

examples:
  - name: A d6 that explodes twice
    given: { ac: 10, damage: 1d6, dice: [12, 6, 6, 2] }
    expect: { critical: true, damage: 14 }
  - name: An exploding d4 has a mean of 10/3
    options: { autoMiss: false }
    given: { bonus: 10, ac: 10, damage: 1d4 }
    expect: { mean: 10/3 }
  - name: An exploding d12 has a mean of 78/11
    options: { autoMiss: false }
    given: { bonus: 10, ac: 10, damage: 1d12 }
    expect: { mean: 78/11 }
