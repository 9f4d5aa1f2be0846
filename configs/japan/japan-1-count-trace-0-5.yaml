# Tracing the numerals 0-5
title: すうじを かこう（0から 5）
language: ja
country: japan
grade: 1
strand: number
sections:
  - puzzle: count
    given: [numeral=0 grey=3, numeral=1 grey=3, numeral=2 grey=3, numeral=3 grey=3, numeral=4 grey=3, numeral=5 grey=3]
