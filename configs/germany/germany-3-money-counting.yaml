# Money with a decimal comma
title: Geldbeträge mit Komma
language: de
country: germany
grade: 3
strand: measures
sections:
  - {puzzle: money, decimal: true, mix: {hard: 50%, expert: 50%}}
