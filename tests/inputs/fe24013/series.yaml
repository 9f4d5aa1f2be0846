title: Drei Tage
seed: frozen
language: de
grade: 3
sheets: 3
duplex: true
roster: [Lena, Tim]
versions: 2
sections:
  - {puzzle: drill, operation: subtract, form: column, ramp: easy-hard, count: 2}
