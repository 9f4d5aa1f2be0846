# The greater of two numbers
title: どちらが おおきい
language: ja
country: japan
grade: 1
strand: number
sections:
  - {puzzle: compare, task: greater}
