# Scaling word problems with bar models
title: Times as many
language: en
country: england
grade: 3
strand: stories
sections:
  - {puzzle: story, task: multiply, bars: true, situation: [times-bigger, times-smaller, times-factor]}
