# Timed addition and subtraction within 20
title: "Beat the clock: facts to 20"
language: en
paper: a4
country: england
grade: 2
strand: arithmetic
layout: timed
sections:
  - {puzzle: drill, operation: [add, subtract], max: 20, order: shuffled, count: 60}
