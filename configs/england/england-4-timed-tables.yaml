# Timed times tables
title: "Beat the clock: times tables"
language: en
paper: a4
country: england
grade: 4
strand: arithmetic
layout: timed
sections:
  - {puzzle: drill, operation: [multiply, divide], tables: 2-12, order: shuffled, count: 100}
