name: Threat and confirmation
summary: A hit in the threat range rolls to hit again. If that hits too, dice and modifier are rolled twice.
source: D&D 3.5e.
rulings: The further rolls go without a multiplier, and the minimum of 1 applies to the sum.

options:
  threat: { default: 20, min: 1, max: 20, help: The least natural roll that threatens a critical. }
  times: { default: 2, min: 1, max: 20, help: How many times a critical rolls its damage. }

critical: natural >= threat and hits(d20)
damage: multiplier * dice + modifier + repeat(times - 1, dice + modifier)

examples:
  - name: A threat that is confirmed
    given: { bonus: 5, ac: 15, damage: 1d8+3, dice: [20, 10, 6, 2] }
    expect: { critical: true, damage: 14 }
  - name: A threat that is not
    given: { bonus: 5, ac: 15, damage: 1d8+3, dice: [20, 9, 6] }
    expect: { critical: false, damage: 9 }
