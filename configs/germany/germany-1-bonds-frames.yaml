# Ten and twenty frames
title: Zehner- und Zwanzigerfeld
language: de
country: germany
grade: 1
strand: number
sections:
  - {puzzle: bonds, task: frame}
