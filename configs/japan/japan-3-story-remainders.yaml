# Word problems with remainders
title: あまりを考える問題
language: ja
country: japan
grade: 3
strand: stories
sections:
  - {puzzle: story, task: multiply, situation: [remainder-up, remainder-down, remainder-left]}
