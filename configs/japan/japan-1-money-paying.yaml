# Paying with coins
title: ちょうど はらおう
language: ja
country: japan
grade: 1
strand: measures
sections:
  - {puzzle: money, task: pay}
