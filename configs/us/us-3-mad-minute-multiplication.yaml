# 100 timed multiplication facts
title: Mad minute – multiplication
language: en
paper: letter
layout: timed
country: us
grade: 3
strand: arithmetic
standards: [3.OA.C.7]
sections:
  - {puzzle: drill, operation: multiply, form: stack, left: 0-10, right: 0-10, order: shuffled, count: 100}
