# Spans past the hour
title: 時刻と時間
language: ja
country: japan
grade: 3
strand: measures
sections:
  - {puzzle: clock, task: elapsed}
