# Right angles
title: ちょっかくを 見つけよう
language: ja
country: japan
grade: 2
strand: geometry
sections:
  - {puzzle: angle, task: kind}
