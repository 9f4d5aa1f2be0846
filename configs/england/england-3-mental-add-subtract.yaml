# Adding and subtracting ones, tens and hundreds mentally
title: Add and subtract in your head
language: en
paper: a4
country: england
grade: 3
strand: arithmetic
sections:
  - {puzzle: drill, operation: [add, subtract], left: 101-999, right: 2-9, max: 999, title: Ones}
  - {puzzle: drill, operation: [add, subtract], left: 101-999, right: [10, 20, 30, 40, 50, 60, 70, 80, 90], max: 999, title: Tens}
  - {puzzle: drill, operation: [add, subtract], left: 101-999, right: [100, 200, 300, 400, 500, 600, 700], max: 999, title: Hundreds}
