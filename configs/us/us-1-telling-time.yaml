# Hours and half hours
title: Telling time
language: en
paper: letter
country: us
grade: 1
sections:
  - {puzzle: clock}
