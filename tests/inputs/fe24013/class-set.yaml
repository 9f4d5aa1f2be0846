title: 3年2組
seed: frozen
language: ja
grade: 3
paper: b5
key: compact
roster:
  - {name: 青木 春, number: 1, reading: あおき はる}
  - {name: 田中 翼, number: 2, level: starter}
  - {name: 田中 翼, number: 3, level: hard}
sections:
  - {puzzle: pyramid, level: easy, count: 2}
