# All five puzzles on one leaf, front and back
pages: 2
strand: puzzles
sections:
  - {puzzle: pyramid, mix: {medium: 1, hard: 1}, rows: 4}
  - {puzzle: magic, mix: {easy: 1, medium: 1}}
  - {puzzle: necklace, level: hard, count: 1}
  - {puzzle: stairs, level: starter, count: 2}
  - {puzzle: chain, level: starter, count: 1}
