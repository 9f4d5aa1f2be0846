format: 1
title: Quotients, grids, ratios and expressions
seed: frozen
grade: 6
country: us
sections:
  - {topic: fraction, task: quotient, count: 3}
  - {topic: fraction, given: ["2 ÷ 3 = _ with circles"]}
  - {topic: expression, task: grid, count: 2, example: true}
  - {topic: expression, given: ["grid 23 * 4 with parts", "factor 3 from 6x + 9"]}
  - {topic: ratio, task: write, count: 3}
  - {topic: expression, task: words, times_sign: false, count: 3}
  - {topic: expression, task: simplify, count: 3}
