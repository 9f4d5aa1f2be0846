# Two-step word problems
title: 順に考える文章題
language: ja
country: japan
grade: 4
strand: stories
sections:
  - {puzzle: story, task: steps}
