# 100 timed addition facts
title: Mad minute – addition
language: en
paper: letter
layout: timed
country: us
grade: 2
strand: arithmetic
standards: [2.OA.B.2]
sections:
  - {puzzle: drill, operation: add, form: stack, left: 0-10, right: 0-10, order: shuffled, count: 100}
