# Mixed review
title: 1ねんの ふくしゅう
language: ja
country: japan
grade: 1
strand: arithmetic
layout: review
sections:
  - {puzzle: drill, title: けいさん, operation: [add, subtract], max: 18, right: 2-9, carries: 1}
  - {puzzle: compare, task: greater, level: medium, count: 2}
  - {puzzle: bonds, whole: 6-10, level: easy, count: 1}
  - {puzzle: clock, level: medium, count: 1}
  - {puzzle: shape, shapes: solid}
