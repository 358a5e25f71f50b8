# yaml-language-server: $schema=../../schema/encounter.schema.json
format: 1
name: Ambush at the toll bridge
game: 2e

# The characters use the whole checklist, and the monsters its shortcut.
rule: checklist
foeRule: checklist-npc
initiative: speed
targets: weakest
foeTargets: random

party:
  - file: ../creatures/party.txt#Hild
    charge: true
  - file: ../creatures/party.txt#Anselm
    adequacy: auto
  - file: ../creatures/party.txt#Wren
    backstab: true
  - creature: "Odo: AC 7, hp 6, THAC0 20, Att short bow (1d6), SF 7, Level 1"
    aim: true

foes:
  - file: ../creatures/bestiary.csv#Toll guard
    count: 2
    rollHp: true
  - creature: "Dog: AC 7, HD 1, THAC0 19, Att bite (1d4), SZ S"
