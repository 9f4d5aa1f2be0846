# Money with a decimal comma
title: Geldbeträge mit Komma
language: de
country: germany
grade: 3
strand: measures
sections:
  - {puzzle: money, decimal: true, mix: {hard: 1, expert: 1}}
