# 100 timed subtraction facts
title: Mad minute – subtraction
language: en
paper: letter
layout: timed
country: us
grade: 2
strand: arithmetic
standards: [2.OA.B.2]
sections:
  - {puzzle: drill, operation: subtract, form: stack, right: 0-10, result: 0-10, order: shuffled, count: 100}
