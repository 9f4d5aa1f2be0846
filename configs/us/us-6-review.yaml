# Mixed review
title: Mixed review
language: en
paper: letter
country: us
grade: 6
strand: arithmetic
layout: review
pages: 2
sections:
  - {puzzle: drill, operation: divide, form: column, left: 1000-9999, right: 12-99, count: 1}
  - {puzzle: drill, title: Dividing fractions, operation: divide, fractions: unlike, denominators: 2-6, level: easy, count: 1}
  - {topic: factors, task: gcd, count: 1}
  - {topic: compare, numbers: negatives, count: 2}
  - {topic: percent, task: of, working: 1, count: 2}
  - {topic: ratio, task: missing, level: easy, working: 0, count: 2}
  - {topic: ratio, task: rate, level: easy, count: 1}
  - {topic: expression, task: evaluate, powers: true, level: medium, count: 1}
  - {topic: expression, title: Equations, task: equation, level: medium, times_sign: false, working: 1, count: 2}
  - {topic: area, task: area, shape: triangle, working: 1, count: 1}
  - {topic: area, title: Volume, task: volume, shape: cuboid, working: 1, count: 1}
  - {topic: chart, task: average, measure: [mean, median], level: easy, count: 2}
