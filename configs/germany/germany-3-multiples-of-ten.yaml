# Multiplying and dividing with whole tens
title: Mal und geteilt mit Zehnerzahlen
language: de
country: germany
grade: 3
strand: arithmetic
sections:
  - {puzzle: drill, operation: multiply, multiple_of: 10, left: 2-9, right: 20-90}
  - {puzzle: drill, operation: divide, multiple_of: 10, right: 2-9, result: [20, 30, 40, 50, 60, 70, 80, 90]}
