# Reading weighing scales
title: おもさ（はかり）
language: ja
country: japan
grade: 3
strand: measures
sections:
  - {puzzle: measure, task: scale, units: [g, kg]}
