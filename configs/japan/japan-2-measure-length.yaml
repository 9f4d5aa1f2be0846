# Units of length: mm, cm and m
title: ながさ（mm・cm・m）
language: ja
country: japan
grade: 2
strand: measures
sections:
  - {puzzle: measure, task: convert, quantity: length}
  - {puzzle: measure, task: add, quantity: length, mix: {easy: 50%, medium: 50%}}
