# Counting coins
title: いくら あるかな
language: ja
country: japan
grade: 1
strand: measures
sections:
  - {puzzle: money}
