# Factors and multiples
title: Teiler und Vielfache
language: de
country: germany
grade: 4
strand: number
sections:
  - {puzzle: factors, task: factors}
  - {puzzle: factors, task: multiples}
