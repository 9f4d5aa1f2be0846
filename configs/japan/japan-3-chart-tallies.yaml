# Tallies and tables
title: 「正」の字と表
language: ja
country: japan
grade: 3
strand: data
sections:
  - {puzzle: chart, kind: tally, level: medium}
