# Telling the time in whole hours
title: Volle Stunden
language: de
country: germany
grade: 1
strand: measures
sections:
  - {puzzle: clock, words: true}
