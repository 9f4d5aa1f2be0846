# Length in blocks and clips
title: いくつぶんの ながさ
language: ja
country: japan
grade: 1
strand: measures
sections:
  - {puzzle: measure, task: informal}
