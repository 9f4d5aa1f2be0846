# Factors and common factors
title: 約数と公約数
language: ja
country: japan
grade: 5
strand: number
sections:
  - {puzzle: factors, task: factors}
  - {puzzle: factors, task: factors, common: true}
