# Word problems with bar models
title: Bar models
language: en
country: england
grade: 2
strand: stories
sections:
  - {puzzle: story, bars: true}
