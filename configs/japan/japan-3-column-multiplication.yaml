# Two or three digits times one or two, in columns
title: 2けた・3けたのかけ算
language: ja
country: japan
grade: 3
strand: arithmetic
sections:
  - {puzzle: drill, operation: multiply, form: column, left: 12-99, right: 2-9}
  - {puzzle: drill, operation: multiply, form: column, left: 101-999, right: 2-9}
  - {puzzle: drill, operation: multiply, form: column, left: 12-99, right: 12-99}
  - {puzzle: drill, operation: multiply, form: column, left: 101-499, right: 12-99}
