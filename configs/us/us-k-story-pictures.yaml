# Picture stories within 10
title: Picture stories
language: en
paper: letter
country: us
grade: k
strand: stories
standards: [K.OA.A.2]
sections:
  - puzzle: story
    max: 10
    situation: [add-result, parts-total]
  - puzzle: story
    max: 10
    situation: take-result
