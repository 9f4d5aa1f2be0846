# Improper fractions and mixed numbers
title: 仮分数と帯分数
language: ja
country: japan
grade: 4
strand: fractions
sections:
  - {puzzle: fraction, task: mixed, denominators: 2-9}
