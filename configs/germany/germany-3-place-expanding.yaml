# Splitting three-digit numbers
title: Zahlen bis 1000 zerlegen
language: de
country: germany
grade: 3
strand: number
sections:
  - {puzzle: place, task: expand}
