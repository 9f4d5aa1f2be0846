# Picture stories within 10
title: Picture stories
language: en
paper: letter
country: us
grade: k
strand: stories
standards: [K.OA.A.2]
sections:
  - topic: story
    max: 10
    situation: [add-result, parts-total]
  - topic: story
    max: 10
    situation: take-result
