# Pieces of a hundred chart
title: Ausschnitte aus der Hundertertafel
language: de
country: germany
grade: 2
strand: number
sections:
  - {puzzle: sequence, task: chart}
