# Number pyramids with large numbers
title: Zahlenmauern mit großen Zahlen
language: de
grade: 4
sections:
  - puzzle: pyramid
    mix: {medium: 4, hard: 4}
    rows: 4
