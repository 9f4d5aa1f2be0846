# Tracing the numerals 0-5
title: Writing 0 to 5
language: en
paper: letter
country: us
grade: k
strand: number
standards: [K.CC.A.3]
sections:
  - puzzle: count
    given: [numeral=0 grey=3, numeral=1 grey=3, numeral=2 grey=3, numeral=3 grey=3, numeral=4 grey=3, numeral=5 grey=3]
