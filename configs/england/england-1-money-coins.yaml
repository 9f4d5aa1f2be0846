# Counting coins
title: Counting coins
language: en
paper: a4
country: england
grade: 1
strand: measures
sections:
  - {puzzle: money, coins: [1, 2, 5, 10], max: 20, mix: {starter: 33%, easy: 67%}}
