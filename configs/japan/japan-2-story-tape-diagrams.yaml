# Word problems with tape diagrams
title: テープずと 文しょうだい
language: ja
country: japan
grade: 2
strand: stories
sections:
  - {puzzle: story, bars: true, mix: {medium: 50%, hard: 50%}}
