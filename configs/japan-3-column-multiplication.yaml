# Two or three digits times one or two, in columns
title: かけ算のひっ算
language: ja
grade: 3
sections:
  - puzzle: drill
    operation: multiply
    form: column
    left: 12-499
    right: 2-9
    count: 6
  - puzzle: drill
    operation: multiply
    form: column
    left: 12-499
    right: 12-99
    count: 6
