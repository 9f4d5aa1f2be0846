# Radius and diameter
title: Radius und Durchmesser
language: de
paper: a4
country: germany
grade: 4
strand: geometry
sections:
  - {puzzle: area, task: circle, level: starter}
  - {puzzle: area, task: circle, level: easy, count: 2}
