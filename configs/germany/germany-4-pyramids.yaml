# Number pyramids to 10,000
title: Zahlenmauern bis 10 000
language: de
country: germany
grade: 4
strand: puzzles
sections:
  - puzzle: pyramid
    mix: {medium: 4, hard: 4}
    rows: 4
    max: 9999
