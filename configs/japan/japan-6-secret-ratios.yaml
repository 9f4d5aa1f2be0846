# Equal ratios that spell a secret message
title: 等しい比で暗号を解こう
language: ja
country: japan
grade: 6
strand: fractions
sections:
  - {puzzle: ratio, task: missing, working: 0, secret: けいぞくはちからなり}
