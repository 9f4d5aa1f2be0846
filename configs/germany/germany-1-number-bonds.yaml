# Pairs that make 10
title: Zerlegungen der 10
language: de
country: germany
grade: 1
strand: arithmetic
sections:
  - puzzle: drill
    result: 10
