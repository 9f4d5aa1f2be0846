# Word problems: adding and subtracting fractions
title: Fraction stories – add and subtract
language: en
paper: letter
country: us
grade: 5
strand: stories
standards: [5.NF.A.2]
sections:
  - puzzle: story
    task: measures
    numbers: fractions
    situation: [add-result, take-result, take-start, parts-total, parts-addend, difference-more]
