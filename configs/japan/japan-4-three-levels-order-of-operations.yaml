# Order of operations at three levels, with the same answers
title: 計算のきまり
language: ja
country: japan
grade: 4
strand: arithmetic
levels: [easy, medium, hard]
same_answers: true
sections:
  - {puzzle: expression, task: evaluate}
