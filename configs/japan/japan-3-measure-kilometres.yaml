# Units of length: km and m
title: 長さ（km）
language: ja
country: japan
grade: 3
strand: measures
sections:
  - {puzzle: measure, task: convert, units: [km, m], mix: {starter: 20%, easy: 40%, medium: 40%}}
  - {puzzle: measure, task: add, units: [km, m]}
