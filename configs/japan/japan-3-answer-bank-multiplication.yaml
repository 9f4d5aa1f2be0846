# Column multiplication, with an answer bank
title: かけ算の筆算（答えさがし）
language: ja
country: japan
grade: 3
strand: arithmetic
sections:
  - {puzzle: drill, operation: multiply, form: column, left: 12-99, right: 3-9, answer_bank: true}
