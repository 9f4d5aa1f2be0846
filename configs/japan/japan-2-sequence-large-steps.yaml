# Counting in ones, tens, fifties and hundreds
title: 1000までの かずの ならび
language: ja
country: japan
grade: 2
strand: number
sections:
  - {puzzle: sequence, step: [1, 5, 10, 50, 100], max: 1000}
