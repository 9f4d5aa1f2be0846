# Addition and subtraction word problems within 20
title: Adding and taking away
language: en
country: england
grade: 1
strand: stories
sections:
  - {puzzle: story, max: 20, mix: {starter: 40%, easy: 60%}}
