# Percentages of amounts, with an answer bank
title: "Percentages: find and check"
language: en
paper: a4
country: england
grade: 6
strand: fractions
sections:
  - {puzzle: percent, task: of, percents: [5, 10, 15, 20, 25, 30, 35, 40, 50, 60, 75], mix: {easy: 4, medium: 6}, answer_bank: true}
