# Finding the compared amount and the base
title: くらべられる量ともとにする量
language: ja
country: japan
grade: 5
strand: fractions
sections:
  - {puzzle: percent, task: of, units: true}
  - {puzzle: percent, task: whole, units: true}
