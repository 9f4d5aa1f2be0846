# One-digit sums, with an answer bank
title: たしざんの こたえさがし
language: ja
country: japan
grade: 1
strand: arithmetic
sections:
  - {puzzle: drill, operation: add, left: 1-9, right: 1-9, count: 10, answer_bank: true}
