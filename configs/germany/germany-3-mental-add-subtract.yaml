# Mental addition and subtraction within 1,000
title: Kopfrechnen bis 1000
language: de
country: germany
grade: 3
strand: arithmetic
sections:
  - {puzzle: drill, operation: [add, subtract], multiple_of: 10, max: 1000}
