# Money word problems
title: Einkaufen
language: de
country: germany
grade: 3
strand: stories
sections:
  - {puzzle: story, task: measures, about: money}
