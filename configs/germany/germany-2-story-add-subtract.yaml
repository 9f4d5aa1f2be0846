# Addition and subtraction word problems within 100
title: Sachaufgaben bis 100
language: de
country: germany
grade: 2
strand: stories
sections:
  - {puzzle: story, max: 100}
