# Word problems with measures
title: Sachaufgaben mit Größen
language: de
country: germany
grade: 4
strand: stories
sections:
  - {puzzle: story, task: measures, situation: [convert-then-add, convert-then-take], count: 2}
  - {puzzle: story, task: measures, mix: {medium: 34%, hard: 66%}}
