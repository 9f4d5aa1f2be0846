# Adding and subtracting with pictures
title: あわせて いくつ、のこりは いくつ
language: ja
country: japan
grade: 1
strand: arithmetic
sections:
  - {puzzle: count, task: add}
