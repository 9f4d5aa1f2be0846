# Counting objects to 20
title: How many?
language: en
country: england
grade: 1
strand: number
sections:
  - {puzzle: count}
