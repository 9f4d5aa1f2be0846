# Fact families within 20
title: Fact families
language: en
paper: letter
country: us
grade: 1
strand: arithmetic
standards: [1.OA.B.3, 1.OA.B.4]
sections:
  - {puzzle: bonds, task: family, max: 20}
