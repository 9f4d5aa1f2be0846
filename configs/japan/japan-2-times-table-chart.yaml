# The chart of the times tables, and its patterns
title: 九九の ひょうと きまり
language: ja
country: japan
grade: 2
strand: arithmetic
sections:
  - {puzzle: drill, given: "* 1 2 3 4 5 6 7 8 9; 1; 2; 3; 4; 5; 6; 7; 8; 9", instructions: 九九の ひょうを つくり、見つけた きまりを 下に かきましょう。, lines: 3}
