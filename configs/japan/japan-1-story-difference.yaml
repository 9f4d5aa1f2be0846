# Word problems: altogether, left and difference
title: あわせて・のこり・ちがい
language: ja
country: japan
grade: 1
strand: stories
sections:
  - {puzzle: story, max: 18, situation: [parts-total, take-result, difference-more, difference-fewer], mix: {easy: 50%, medium: 50%}, order: shuffled}
