# Coins and bills in words
title: How much money do you have?
language: en
paper: letter
country: us
grade: 2
strand: measures
standards: [2.MD.C.8]
sections:
  - puzzle: money
    words: true
    coins: [1, 5, 10, 25, 100]
    mix: {easy: 50%, medium: 25%, hard: 25%}
