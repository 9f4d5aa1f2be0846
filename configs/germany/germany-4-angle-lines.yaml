# Parallel and perpendicular lines
title: Parallel und senkrecht
language: de
country: germany
grade: 4
strand: geometry
sections:
  - {puzzle: angle, task: lines}
