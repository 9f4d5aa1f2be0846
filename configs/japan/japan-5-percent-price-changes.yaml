# Discounts and price rises
title: ねびきとねあげ
language: ja
country: japan
grade: 5
strand: fractions
sections:
  - {puzzle: percent, task: change}
