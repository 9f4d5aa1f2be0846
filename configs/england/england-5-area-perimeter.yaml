# Perimeter with missing sides
title: Perimeter with missing sides
language: en
paper: a4
country: england
grade: 5
strand: measures
sections:
  - {puzzle: area, task: perimeter, level: hard, find: [perimeter, length]}
