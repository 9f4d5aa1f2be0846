# Addition and subtraction word problems
title: たし算とひき算の文章題
language: ja
country: japan
grade: 3
strand: stories
sections:
  - {puzzle: story, task: add}
