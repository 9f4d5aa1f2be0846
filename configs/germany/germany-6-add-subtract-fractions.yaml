# Adding and subtracting like and unlike fractions
title: Brüche addieren und subtrahieren
language: de
country: germany
grade: 6
strand: fractions
sections:
  - {puzzle: drill, operation: [add, subtract], fractions: like, max: 1, title: Gleichnamige Brüche}
  - {puzzle: drill, operation: [add, subtract], fractions: unlike, title: Ungleichnamige Brüche}
