# Times tables and their divisions
title: Das kleine Einmaleins
language: de
country: germany
grade: 2
strand: arithmetic
sections:
  - puzzle: drill
    operation: [multiply, divide]
    tables: 2-10
