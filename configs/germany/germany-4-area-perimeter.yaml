# Perimeter
title: Umfang
language: de
paper: a4
country: germany
grade: 4
strand: geometry
sections:
  - {puzzle: area, task: perimeter}
