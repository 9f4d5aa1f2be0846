# Division facts, then remainders
title: わり算とあまり
language: ja
country: japan
grade: 3
strand: arithmetic
sections:
  - puzzle: drill
    operation: divide
    tables: 2-9
    result: 2-9
    order: shuffled
  - puzzle: drill
    remainder: some
    instructions: あまりのあるわり算をしましょう。
