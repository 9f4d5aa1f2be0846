# Column addition and subtraction of large numbers
title: Schriftlich plus und minus
language: de
country: germany
grade: 4
strand: arithmetic
sections:
  - {puzzle: drill, operation: [add, subtract], form: column, left: 10000-999999, right: 10000-999999, max: 999999, carries: some}
