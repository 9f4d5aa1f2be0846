# Calculating across zero
title: Across zero
language: en
paper: a4
country: england
grade: 6
strand: arithmetic
sections:
  - {puzzle: drill, operation: [add, subtract], negatives: true, left: -20-10, right: 2-20, result: -20-20}
