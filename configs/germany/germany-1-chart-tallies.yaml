# Tallies and picture charts
title: Strichlisten und Bilder
language: de
country: germany
grade: 1
strand: data
sections:
  - {puzzle: chart, kind: [tally, picture]}
