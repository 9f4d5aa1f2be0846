format: 1
title: Expressions and equations
seed: frozen
grade: 6
country: us
sections:
  - {topic: expression, mix: {easy: 1, medium: 1, hard: 1, expert: 1}, example: true}
  - {topic: expression, given: ["12/4 + 1", "8 = 5 + _", "3 + 4 = 8 - 1", "2.50 * [1 1/2 - (-1)]"]}
  - {topic: expression, task: balance, count: 2}
  - {topic: expression, task: equation, times_sign: false, count: 2}
  - {topic: expression, task: substitute, numbers: fractions, count: 2}
