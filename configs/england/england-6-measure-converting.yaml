# Converting and comparing with three decimal places
title: Converting and comparing measures
language: en
country: england
grade: 6
strand: measures
sections:
  - {puzzle: measure, task: convert, level: hard}
  - {puzzle: measure, task: sign, level: hard}
