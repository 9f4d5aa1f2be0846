# Reducing fractions, with an answer bank
title: 約分（答えさがし）
language: ja
country: japan
grade: 5
strand: fractions
sections:
  - {puzzle: fraction, task: simplify, answer_bank: true}
