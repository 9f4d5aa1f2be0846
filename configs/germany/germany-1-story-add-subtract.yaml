# Addition and subtraction word problems within 20
title: Rechengeschichten
language: de
country: germany
grade: 1
strand: stories
sections:
  - {puzzle: story, max: 20, mix: {starter: 40%, easy: 60%}}
