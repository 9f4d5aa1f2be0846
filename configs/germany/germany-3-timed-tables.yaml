# Timed times tables
title: "Blitzrechnen: Einmaleins"
language: de
country: germany
grade: 3
strand: arithmetic
layout: timed
sections:
  - {puzzle: drill, operation: [multiply, divide], tables: 2-10, order: shuffled, count: 100}
