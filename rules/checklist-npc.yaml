name: The checklist for monsters
summary: A natural 20 deals max and earns an extra attack, with no roll for either.
source: "Critical hit checklist, Methods & Madness, 19 September 2023: https://methodsetmadness.blogspot.com/2023/09/critical-hit-checklist.html"
rulings: The post gives monsters the full checklist, and offers this as a shortcut.

critical: natural == 20
damage: max
extraAttack: always

examples:
  - name: An ogre's club
    given: { bonus: 4, ac: 15, damage: 1d10, dice: [20] }
    expect: { damage: 10, extraAttack: true }
