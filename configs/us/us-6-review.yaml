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
  - {puzzle: factors, task: gcd, count: 1}
  - {puzzle: compare, numbers: negatives, count: 2}
  - {puzzle: percent, task: of, working: 1, count: 2}
  - {puzzle: ratio, task: missing, level: easy, working: 0, count: 2}
  - {puzzle: ratio, task: rate, level: easy, count: 1}
  - {puzzle: expression, task: evaluate, powers: true, level: medium, count: 1}
  - {puzzle: expression, title: Equations, task: equation, level: medium, times_sign: false, working: 1, count: 2}
  - {puzzle: area, task: area, shape: triangle, working: 1, count: 1}
  - {puzzle: area, title: Volume, task: volume, shape: cuboid, working: 1, count: 1}
  - {puzzle: chart, task: average, measure: [mean, median], level: easy, count: 2}
