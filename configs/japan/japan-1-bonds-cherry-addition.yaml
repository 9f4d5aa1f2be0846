# Adding through ten with cherries
title: さくらんぼ けいさん（たしざん）
language: ja
country: japan
grade: 1
strand: arithmetic
sections:
  - {puzzle: bonds, task: bridge, operation: "+"}
