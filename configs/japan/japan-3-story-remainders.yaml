# Word problems with remainders
title: あまりを考えるもんだい
language: ja
country: japan
grade: 3
strand: stories
sections:
  - {puzzle: story, task: multiply, situation: [remainder-up, remainder-down, remainder-left]}
