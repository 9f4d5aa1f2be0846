# Taking one digit from 11 to 18, with a borrow
title: くりさがりの ある ひきざん
language: ja
country: japan
grade: 1
strand: arithmetic
sections:
  - puzzle: drill
    operation: subtract
    left: 11-18
    right: 2-9
    carries: 1
