# Doubles to 20
title: Doubles
language: en
paper: letter
country: us
grade: 1
strand: arithmetic
standards: [1.OA.C.6]
sections:
  - {puzzle: bonds, task: double, find: double, max: 20}
