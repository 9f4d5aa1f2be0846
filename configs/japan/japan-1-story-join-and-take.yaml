# Word problems: altogether and left
title: あわせて いくつ・のこりは いくつ
language: ja
country: japan
grade: 1
strand: stories
sections:
  - {puzzle: story, max: 10, mix: {starter: 40%, easy: 60%}}
