# Radius and diameter
title: Radius and diameter
language: en
paper: a4
country: england
grade: 6
strand: geometry
sections:
  - {puzzle: area, task: circle, level: starter}
  - {puzzle: area, task: circle, level: easy, count: 2}
