name: Penetrating dice
summary: Damage dice explode, but each added die counts one less. A 20 is not sure to hit.
source: HackMaster.
extends: exploding

values:
  blow: multiplier * penetrate(dice)

examples:
  - name: 6, 6, 2 is 12
    given: { ac: 10, damage: 1d6, dice: [12, 6, 6, 2] }
    expect: { critical: true, damage: 12 }
