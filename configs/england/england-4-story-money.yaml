# Money word problems
title: At the shops
language: en
country: england
grade: 4
strand: stories
sections:
  - {puzzle: story, task: measures, about: money}
