# Percentages of amounts at three levels, with the same answers
title: くらべられる量を求める
language: ja
country: japan
grade: 5
strand: fractions
levels: [easy, medium, hard]
same_answers: true
sections:
  - {puzzle: percent, task: of}
