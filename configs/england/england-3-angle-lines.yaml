# Parallel and perpendicular lines
title: Parallel and perpendicular lines
language: en
paper: a4
country: england
grade: 3
strand: geometry
sections:
  - {puzzle: angle, task: lines, mix: {easy: 50%, medium: 50%}}
