name: The checklist
summary: >-
  A natural 20 deals max. A good score, which favours slow weapons, multiplies it;
  a good d10, which favours quick ones, earns an extra attack.
source: "Critical hit checklist, Methods & Madness, 19 September 2023: https://methodsetmadness.blogspot.com/2023/09/critical-hit-checklist.html"
rulings:
  - The ladder multiplies the modifier and a backstab too, so ×2 and ×2 make ×4.
  - With explode, the ladder goes on (×5 at 50) and phase B uses the whole sum. A d10 rolled for phase B alone never explodes.
  - Signed adequacy always goes into the score, even where the blow would have killed without it.
  - The post's text allows no phase B after a brutal hit, but its first example gives both. The default follows the example.
  - The post sums Carolus's score to 14 by a slip. It is 15, and the outcome is the same.

options:
  explode: { default: false, help: "A 10 on phase A's d10 is rolled again and added." }
  signedAdequacy: { default: false, help: "Adequacy runs from -5 to +5, and always counts." }
  quickHit: { default: true, help: "Phase B: an extra attack if the d10 reaches the speed factor." }
  strictPhases: { default: false, help: No phase B once the score before adequacy is 20 or more. }
inputs:
  adequacy:
    min: if signedAdequacy then -5 else 1
    max: if signedAdequacy then 5 else 10

values:
  swing: if explode and survives(max) then explode(d10) else d10
  score: margin + swing + speed
ladders:
  brutal:
    19 or less: 1
    20-29: 2
    30-39: 3
    40+: if explode then floor(roll / 10) else 4

critical: natural == 20
damage: max
steps:
  - name: Phase A, brutal hit
    if: survives(max)
    damage: max * brutal(score)
  - name: Adequacy
    if: survives(if signedAdequacy then max else damage) and given(adequacy)
    damage: max * brutal(score + adequacy)
extraAttack: quickHit and not (strictPhases and survives(max) and score >= 20) and swing >= speed

examples:
  - name: Abelard and the ogre
    given: { bonus: 3, ac: 14, hp: 19, damage: 1d8+1, speed: 5, dice: [20, 6] }
    expect: { damage: 18, extraAttack: true }
  - name: Abelard, with the best weapon for the job
    given: { bonus: 3, ac: 14, hp: 19, damage: 1d8+1, speed: 5, adequacy: 10, dice: [20, 6] }
    expect: { damage: 27 }
  - name: Boris stabs the ogre in the back
    given: { bonus: 2, situational: 4, multiplier: 2, ac: 14, hp: 19, damage: 1d4, speed: 2, dice: [20, 4] }
    expect: { damage: 8, extraAttack: true }
  - name: Boris, with adequacy 2
    given:
      { bonus: 2, situational: 4, multiplier: 2, ac: 14, hp: 19, damage: 1d4, speed: 2, adequacy: 2, dice: [20, 4] }
    expect: { damage: 16, extraAttack: true }
  - name: Carolus and the knight
    given: { bonus: 2, ac: 17, hp: 13, damage: 1d6, speed: 7, adequacy: 7, dice: [20, 3] }
    expect: { damage: 12, extraAttack: false }
  - name: One arrow cannot kill Smaug
    given: { bonus: 13, ac: 20, hp: 45, damage: 1d6+6, speed: 0 }
    expect: { kill: 0 }
  - name: Smaug's soft spot
    given: { bonus: 13, ac: 12, hp: 45, damage: 1d6+6, speed: 0, adequacy: 10 }
    expect: { kill: 1%, roundKill: 3.6% }
