# Spans past the hour
title: 時こくと時間
language: ja
country: japan
grade: 3
strand: measures
sections:
  - {puzzle: clock, task: elapsed}
