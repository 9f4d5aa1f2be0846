# Column subtraction at three levels, with the same answers
title: ひき算の筆算
language: ja
country: japan
grade: 3
strand: arithmetic
levels: [easy, medium, hard]
same_answers: true
sections:
  - {puzzle: drill, operation: subtract, form: column, max: 999}
