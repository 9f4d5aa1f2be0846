# More, fewer or the same, in pictures
title: どちらが おおい
language: ja
country: japan
grade: k
strand: number
sections:
  - {puzzle: compare, task: groups}
