# Multiplication and division fact families
title: Fact families
language: en
paper: a4
country: england
grade: 3
strand: arithmetic
sections:
  - {puzzle: bonds, task: family, facts: multiply}
