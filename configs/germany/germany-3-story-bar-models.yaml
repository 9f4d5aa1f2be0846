# Word problems with bar models
title: Sachaufgaben mit Skizze
language: de
country: germany
grade: 3
strand: stories
sections:
  - {puzzle: story, bars: true}
