# yaml-language-server: $schema=../../schema/encounter.schema.json
format: 1
name: Orcs at the ford
rule: checklist

party:
  - "Fighter (4): AC 4, hp 9, THAC0 19, Dmg 1d8+1, SF 5"
foes:
  - "Orc (6): AC 6, hp 5, THAC0 19, Dmg 1d6, SF 4"
