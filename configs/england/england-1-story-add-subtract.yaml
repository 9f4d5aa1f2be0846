# Addition and subtraction word problems within 20
title: Adding and taking away
language: en
country: england
grade: 1
strand: stories
sections:
  - {puzzle: story, max: 20, level: starter, situation: [add-result, parts-total], count: 1}
  - {puzzle: story, max: 20, level: starter, situation: take-result, count: 1}
  - {puzzle: story, max: 20, level: easy, situation: take-result, count: 1}
  - {puzzle: story, max: 20, level: easy}
