# Mental addition and subtraction, with a secret message
title: Knack den Code
language: de
country: germany
grade: 3
strand: arithmetic
sections:
  - {puzzle: drill, operation: [add, subtract], multiple_of: 10, max: 1000, secret: DAS HAST DU TOLL GEMACHT}
