# Tracing the numerals 6-10
title: "Zahlen schreiben: 6 bis 10"
language: de
country: germany
grade: 1
strand: number
sections:
  - puzzle: count
    given: [numeral=6 grey=3, numeral=7 grey=3, numeral=8 grey=3, numeral=9 grey=3, numeral=10 grey=3]
