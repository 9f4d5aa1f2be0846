# Mixed review
title: "Das kann ich: Klasse 1"
language: de
country: germany
grade: 1
strand: arithmetic
layout: review
sections:
  - {puzzle: drill, operation: [add, subtract], max: 20, count: 4}
  - {puzzle: sequence, before_after: true, count: 2}
  - {puzzle: compare, count: 1}
  - {puzzle: money, level: easy, count: 1}
  - {puzzle: shape, task: properties, ask: corners, level: easy, count: 1, title: Ecken zählen}
  - {puzzle: pyramid, rows: 3, level: easy, count: 1}
