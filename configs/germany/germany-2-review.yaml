# Mixed review
title: "Das kann ich: Klasse 2"
language: de
country: germany
grade: 2
strand: arithmetic
layout: review
sections:
  - {puzzle: drill, operation: [add, subtract], max: 100, count: 3}
  - {puzzle: drill, operation: [multiply, divide], tables: 2-10, count: 3, title: Mal und geteilt}
  - {puzzle: shape, shapes: solid, count: 1, title: Körper}
  - {puzzle: compare, count: 2}
  - {puzzle: money, level: easy, count: 1}
  - {puzzle: clock, level: medium, count: 1}
