# Subtracting from the ten with cherries
title: さくらんぼ けいさん（ひきざん）
language: ja
country: japan
grade: 1
strand: arithmetic
sections:
  - {puzzle: bonds, task: bridge, operation: "-"}
