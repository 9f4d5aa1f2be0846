# Counting objects to 10
title: How many?
language: en
country: england
grade: k
strand: number
sections:
  - {puzzle: count, max: 10}
