name: Exploding damage, and on a 20
summary: Damage dice explode. On a natural 20 each counts as its top face, and so is rolled again.
source: "Critical hit checklist, Methods & Madness, 19 September 2023: https://methodsetmadness.blogspot.com/2023/09/critical-hit-checklist.html"
extends: exploding

options:
  autoHit: true

values:
  blow: if natural == 20 then multiplier * explode(max(dice)) else multiplier * explode(dice)

critical: natural == 20 or exploded(blow)

examples:
  - name: A 20 starts from the top face
    given: { ac: 15, damage: 1d8+1, dice: [20, 3] }
    expect: { critical: true, damage: 12 }
