# 25 questions as in the multiplication tables check
title: Multiplication tables check
language: en
paper: a4
country: england
grade: 4
strand: arithmetic
sections:
  - {puzzle: drill, tables: 2-12, right: 2-12, order: shuffled, count: 25}
