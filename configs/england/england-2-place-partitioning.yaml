# Partitioning two-digit numbers
title: Partitioning numbers
language: en
paper: a4
country: england
grade: 2
strand: number
sections:
  - {puzzle: place, task: expand}
