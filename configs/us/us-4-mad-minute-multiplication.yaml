# Timed multiplication facts
title: Mad minute – multiplication
language: en
paper: letter
country: us
grade: 4
strand: arithmetic
layout: timed
sections:
  - puzzle: drill
    operation: multiply
    form: stack
    left: 2-12
    right: 2-12
    order: shuffled
    count: 100
