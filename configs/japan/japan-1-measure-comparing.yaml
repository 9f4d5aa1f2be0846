# Comparing length, capacity and area
title: ながさ・かさ・ひろさ くらべ
language: ja
country: japan
grade: 1
strand: measures
sections:
  - {puzzle: measure, task: compare, quantity: [length, capacity, area]}
