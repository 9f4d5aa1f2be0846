# Splitting the numbers to 10
title: いくつと いくつ
language: ja
country: japan
grade: 1
strand: number
sections:
  - {puzzle: bonds, whole: 5-10, mix: {starter: 33%, easy: 67%}}
