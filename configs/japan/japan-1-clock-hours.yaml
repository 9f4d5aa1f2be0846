# Whole and half hours
title: なんじ・なんじはん
language: ja
country: japan
grade: 1
strand: measures
sections:
  - {puzzle: clock, mix: {starter: 50%, easy: 50%}, order: shuffled}
