# Rounding to a place or to leading digits
title: 概数
language: ja
country: japan
grade: 4
strand: number
sections:
  - {puzzle: round}
