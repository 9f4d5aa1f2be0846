# Word problems on percent and speed
title: 百分率と速さの文章題
language: ja
country: japan
grade: 5
strand: stories
sections:
  - {puzzle: story, task: measures, about: [percent, speed]}
