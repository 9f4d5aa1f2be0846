# Through a ten within 100
title: Über den Zehner bis 100
language: de
country: germany
grade: 2
strand: arithmetic
sections:
  - {puzzle: bonds, task: bridge, max: 100, mix: {medium: 50%, hard: 50%}}
