# Percents at three levels with the same answers
title: Percent of a number
language: en
paper: letter
country: us
grade: 6
strand: fractions
standards: [6.RP.A.3]
levels: [easy, medium, hard]
same_answers: true
sections:
  - puzzle: percent
    task: of
    count: 10
