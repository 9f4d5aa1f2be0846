# Word problems with fractions and percentages
title: Fractions and percentages
language: en
country: england
grade: 6
strand: stories
sections:
  - {puzzle: story, task: measures, numbers: fractions}
  - {puzzle: story, task: measures, about: percent, situation: [percent-part, percent-off]}
