# Timed facts within 10
title: Mad minute
language: en
paper: letter
country: us
grade: 1
strand: arithmetic
standards: [1.OA.C.6]
layout: timed
sections:
  - puzzle: drill
    operation: [add, subtract]
    form: stack
    max: 10
    order: shuffled
    count: 56
