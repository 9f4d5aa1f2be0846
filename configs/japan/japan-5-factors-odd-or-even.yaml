# Odd and even numbers
title: 偶数と奇数
language: ja
country: japan
grade: 5
strand: number
sections:
  - {puzzle: factors, task: parity}
