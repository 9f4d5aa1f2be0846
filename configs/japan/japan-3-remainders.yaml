# Dividing with a remainder
title: あまりのあるわり算
language: ja
country: japan
grade: 3
strand: arithmetic
sections:
  - {puzzle: drill, remainder: some, right: 2-9, level: medium}
