# Pounds and pence
title: Pounds and pence
language: en
paper: a4
country: england
grade: 3
strand: measures
sections:
  - {puzzle: money, mix: {hard: 67%, expert: 33%}}
