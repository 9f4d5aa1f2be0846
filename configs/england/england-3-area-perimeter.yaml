# Perimeter of simple shapes
title: Perimeter
language: en
paper: a4
country: england
grade: 3
strand: measures
sections:
  - {puzzle: area, task: perimeter}
