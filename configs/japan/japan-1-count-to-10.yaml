# Counting objects to 10
title: 10までの かず
language: ja
country: japan
grade: 1
strand: number
sections:
  - {puzzle: count, max: 10}
