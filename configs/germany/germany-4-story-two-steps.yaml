# Two-step word problems
title: Schritt für Schritt
language: de
country: germany
grade: 4
strand: stories
sections:
  - {puzzle: story, task: steps}
