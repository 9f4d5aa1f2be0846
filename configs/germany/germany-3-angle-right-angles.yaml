# Right angles
title: Rechte Winkel
language: de
country: germany
grade: 3
strand: geometry
sections:
  - {puzzle: angle, task: kind}
