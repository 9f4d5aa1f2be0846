# Feet, yards, hours and minutes
title: Change the units
language: en
paper: letter
country: us
grade: 3
strand: measures
sections:
  - puzzle: measure
    task: convert
    units: [in, ft, yd]
    level: starter
  - puzzle: measure
    task: convert
    quantity: time
    level: starter
