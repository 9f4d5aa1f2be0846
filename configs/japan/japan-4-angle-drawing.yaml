# Drawing angles
title: 角のかき方
language: ja
country: japan
grade: 4
strand: geometry
sections:
  - {puzzle: angle, task: draw}
