name: Beat it by 10
summary: Hitting by 10 or more doubles the damage. A natural 20 moves the result up a degree, and a 1 down.
source: Pathfinder 2e.
rulings: autoHit and autoMiss play no part.

ladders:
  success:
    -10 or less: 1
    -9 to -1: 2
    0-9: 3
    10+: 4
values:
  degree: success(margin) + (if natural == 20 then 1 else if natural == 1 then -1 else 0)

hit: degree >= 3
critical: degree >= 4
damage: 2 * plain

examples:
  - name: Ten over
    given: { bonus: 8, ac: 15, damage: 1d8+3, dice: [17, 6] }
    expect: { critical: true, damage: 18 }
  - name: A 20 that falls short is only a hit
    given: { ac: 25, damage: 1d8+3, dice: [20, 6] }
    expect: { critical: false, damage: 9 }
