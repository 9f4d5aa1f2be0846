# Word problems with measures
title: Sachaufgaben mit Größen
language: de
country: germany
grade: 4
strand: stories
sections:
  - {puzzle: story, task: measures}
