name: Hit margin
summary: A natural 20 deals max + speed + margin.
source: "Critical hit checklist, Methods & Madness, 19 September 2023: https://methodsetmadness.blogspot.com/2023/09/critical-hit-checklist.html"
rulings:
  - The sum is the whole damage, and a negative margin counts as 0.
  - It does not ask whether the foe would survive, and has no phase B unless quickHit=true.

options:
  quickHit: { default: false, help: "Phase B: an extra attack if a d10 reaches the speed factor." }

critical: natural == 20
damage: max + speed + max(margin, 0)
extraAttack: quickHit and d10 >= speed

examples:
  - name: Abelard and the ogre
    given: { bonus: 3, ac: 14, damage: 1d8+1, speed: 5, dice: [20] }
    expect: { damage: 23 }
