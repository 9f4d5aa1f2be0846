# Column addition, with an answer bank
title: Add and check
language: en
paper: a4
country: england
grade: 3
strand: arithmetic
sections:
  - {puzzle: drill, form: column, carries: some, count: 12, answer_bank: true}
