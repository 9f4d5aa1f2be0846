# Enlarging and reducing
title: Vergrößern und verkleinern
language: de
country: germany
grade: 4
strand: geometry
sections:
  - {puzzle: shape, task: enlarge}
