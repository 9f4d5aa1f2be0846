# Picture graphs: how many, most and fewest
title: Picture graphs
language: en
paper: letter
country: us
grade: k
strand: data
sections:
  - {puzzle: chart, kind: picture}
