# Adding and subtracting whole tens and hundreds
title: なん十・なん百の けいさん
language: ja
country: japan
grade: 2
strand: arithmetic
sections:
  - {puzzle: drill, operation: [add, subtract], multiple_of: 10, max: 180, carries: 1}
  - {puzzle: drill, operation: [add, subtract], multiple_of: 100}
