# Counting objects to 20
title: Wie viele?
language: de
country: germany
grade: 1
strand: number
sections:
  - {puzzle: count}
