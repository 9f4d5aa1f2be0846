# Fact families within 20
title: Fact families
language: en
country: england
grade: 1
strand: arithmetic
sections:
  - {puzzle: bonds, task: family, max: 20}
