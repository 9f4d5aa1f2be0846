# Three- and four-digit addition and subtraction in columns
title: たし算とひき算のひっ算
language: ja
grade: 3
sections:
  - puzzle: drill
    operation: [add, subtract]
    form: column
    left: 100-9999
    right: 100-9999
    max: 9999
    carries: some
