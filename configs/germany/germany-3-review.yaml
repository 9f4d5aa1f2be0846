# Mixed review
title: "Das kann ich: Klasse 3"
language: de
country: germany
grade: 3
strand: arithmetic
layout: review
sections:
  - {puzzle: drill, operation: [add, subtract], form: column, carries: some, count: 2}
  - {puzzle: drill, operation: divide, remainder: some, count: 2, title: Teilen mit Rest}
  - {puzzle: compare, count: 2}
  - {puzzle: measure, task: convert, units: [m, cm, mm], count: 2}
  - {puzzle: shape, task: symmetry, ask: lines, count: 1}
  - {puzzle: story, count: 1}
