# Tracing the numerals 6-10
title: Writing 6 to 10
language: en
paper: letter
country: us
grade: k
strand: number
standards: [K.CC.A.3]
sections:
  - puzzle: count
    given: [numeral=6 grey=3, numeral=7 grey=3, numeral=8 grey=3, numeral=9 grey=3, numeral=10 grey=3]
