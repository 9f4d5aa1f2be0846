# Timed addition and subtraction within 20
title: Blitzrechnen bis 20
language: de
country: germany
grade: 2
strand: arithmetic
layout: timed
sections:
  - {puzzle: drill, operation: [add, subtract], max: 20, order: shuffled, count: 60}
