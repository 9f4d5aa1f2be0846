# Reading a calendar
title: Der Kalender
language: de
country: germany
grade: 2
strand: measures
sections:
  - {puzzle: clock, task: calendar}
