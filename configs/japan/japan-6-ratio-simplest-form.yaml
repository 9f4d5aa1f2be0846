# The value of a ratio, and its simplest form
title: 比の値と簡単な比
language: ja
country: japan
grade: 6
strand: fractions
sections:
  - {puzzle: ratio, task: simplify, as_value: true, mix: {easy: 50%, medium: 50%}}
  - {puzzle: ratio, task: simplify}
