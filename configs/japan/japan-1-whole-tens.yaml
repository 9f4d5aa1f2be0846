# Adding and subtracting whole tens
title: なんじゅうの けいさん
language: ja
country: japan
grade: 1
strand: arithmetic
sections:
  - {puzzle: drill, operation: [add, subtract], multiple_of: 10}
