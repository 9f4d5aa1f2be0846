# Number pyramids to 100
title: Zahlenmauern bis 100
language: de
country: germany
grade: 2
strand: puzzles
sections:
  - puzzle: pyramid
    mix: {easy: 3, medium: 3}
    rows: 4
    max: 100
