format: 1
title: Drills
seed: frozen
sheets: 2
duplex: true
sections:
  - {puzzle: drill, ramp: easy-hard, count: 2}
  - {puzzle: drill, operation: "/", form: column, remainder: some, count: 1}
  - {puzzle: drill, operation: "*", form: grid, count: 1}
  - {puzzle: drill, fractions: like, count: 1}
  - {puzzle: drill, decimals: 1, terms: 3, count: 1}
  - {puzzle: drill, given: "7 + _ = 12"}
