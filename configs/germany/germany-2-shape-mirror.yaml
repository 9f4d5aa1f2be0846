# Completing mirror images
title: Spiegelbilder ergänzen
language: de
country: germany
grade: 2
strand: geometry
sections:
  - {puzzle: shape, task: complete}
