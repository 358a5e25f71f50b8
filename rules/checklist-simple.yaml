name: The simple checklist
summary: A natural 20 deals max, doubled if margin + speed reaches 10, and once more for each 5 beyond.
source: "Critical hit checklist, Methods & Madness, 19 September 2023: https://methodsetmadness.blogspot.com/2023/09/critical-hit-checklist.html"
rulings: It does not ask whether the foe would survive, and has no phase B unless quickHit=true.

options:
  first: { default: 10, help: The score that doubles the damage. }
  step: { default: 5, min: 1, help: How much more score adds max once more. }
  quickHit: { default: false, help: "Phase B: an extra attack if a d10 reaches the speed factor." }

values:
  score: margin + speed
  times: if score < first then 1 else 2 + floor((score - first) / step)

critical: natural == 20
damage: max * times
extraAttack: quickHit and d10 >= speed

examples:
  - name: Abelard and the ogre
    given: { bonus: 3, ac: 14, damage: 1d8+1, speed: 5, dice: [20] }
    expect: { damage: 18, extraAttack: false }
