# Long division by one digit and by two
title: わり算の筆算
language: ja
grade: 4
sections:
  - puzzle: drill
    operation: divide
    form: column
    left: 30-99
    right: 2-7
    result: 12-49
    remainder: some
    count: 3
  - puzzle: drill
    operation: divide
    form: column
    left: 200-999
    right: 12-49
    remainder: some
    count: 6
