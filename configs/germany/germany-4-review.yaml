# Mixed review
title: "Das kann ich: Klasse 4"
language: de
country: germany
grade: 4
strand: arithmetic
layout: review
sections:
  - {puzzle: drill, operation: [add, subtract], form: column, carries: some, count: 2}
  - {puzzle: drill, operation: multiply, form: column, left: 101-999, right: 12-99, count: 1, title: Schriftlich multiplizieren}
  - {puzzle: round, level: medium, count: 2}
  - {puzzle: measure, task: convert, count: 2}
  - {puzzle: area, task: perimeter, working: 1, count: 1}
  - {puzzle: story, task: steps, count: 1}
