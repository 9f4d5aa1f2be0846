# Number pyramids to 20
title: Zahlenmauern bis 20
language: de
country: germany
grade: 1
strand: puzzles
sections:
  - puzzle: pyramid
    mix: {starter: 4, easy: 4}
    rows: 3
    max: 20
