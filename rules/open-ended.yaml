name: Open-ended attack roll
summary: A 20 on the attack die is rolled again and added. Hitting by 10 or more rolls dice and modifier twice.
source: Adventurer Conqueror King System (ACKS).
rulings: The second roll goes without a multiplier, and the minimum of 1 applies to the sum.

options:
  autoHit: false

attackRoll: explode(d20)
critical: margin >= 10
damage: multiplier * dice + modifier + dice + modifier

examples:
  - name: A 20 and a 7 against AC 17
    given: { ac: 17, damage: 1d8+1, dice: [20, 7, 6, 2] }
    expect: { natural: 27, critical: true, damage: 10 }
