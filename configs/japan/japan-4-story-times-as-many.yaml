# Times-as-many word problems
title: 倍の見方
language: ja
country: japan
grade: 4
strand: stories
sections:
  - {puzzle: story, task: measures, about: [length, mass], numbers: whole, bars: true, situation: [times-bigger, times-smaller, times-factor]}
