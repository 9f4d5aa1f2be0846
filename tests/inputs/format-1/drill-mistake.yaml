format: 1
title: Mistakes
seed: frozen
grade: 5
country: japan
sections:
  - {puzzle: drill, task: mistake, operation: [add, subtract], max: 999, count: 4, example: true}
  - {puzzle: drill, task: mistake, given: ["47 * 36 = 423", "816 / 4 = 24", "3.5 + 1.25 = 1.60"]}
  - {puzzle: drill, task: mistake, remainder: some, form: line, count: 2}
  - {puzzle: drill, task: mistake, fractions: unlike, count: 3}
