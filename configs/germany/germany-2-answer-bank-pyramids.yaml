# Number pyramids, with an answer bank
title: Zahlenmauern mit Lösungszahlen
language: de
country: germany
grade: 2
strand: puzzles
sections:
  - {puzzle: pyramid, rows: 3, max: 100, mix: {starter: 3, easy: 3}, answer_bank: true}
