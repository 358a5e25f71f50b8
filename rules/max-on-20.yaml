name: Max on 20
summary: A natural 20 deals max, with no roll for damage.
source: "Critical hit checklist, Methods & Madness, 19 September 2023: https://methodsetmadness.blogspot.com/2023/09/critical-hit-checklist.html"

critical: natural == 20
damage: max

examples:
  - name: The aimed shot
    given: { ac: 15, damage: 1d6, aim: true, level: 10, dice: [20] }
    expect: { damage: 16 }
  - name: The aimed shot, at 2 a level
    options: { aimPerLevel: 2 }
    given: { ac: 15, damage: 1d6, aim: true, level: 10, dice: [20] }
    expect: { damage: 26 }
