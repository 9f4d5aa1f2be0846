# Feet, yards, hours and minutes
title: Change the units
language: en
paper: letter
country: us
grade: 3
strand: measures
sections:
  - topic: measure
    task: convert
    units: [in, ft, yd]
    level: starter
  - topic: measure
    task: convert
    quantity: time
    level: starter
