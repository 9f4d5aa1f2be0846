# Addition and subtraction word problems
title: Add or subtract?
language: en
country: england
grade: 3
strand: stories
sections:
  - {puzzle: story, task: add}
