name: Fehlende Ziffern
summary: In einer schriftlichen Addition, Subtraktion oder Multiplikation fehlen Ziffern.
title: {fill: Fehlende Ziffern}
task:
  fill: Schreibe in jedes graue Feld eine Ziffer, sodass die Rechnung stimmt. Keine Zahl beginnt mit 0.
place: {"0": Einer, "1": Zehner, "2": Hunderter, "3": Tausender, "4": Zehntausender, "5": Hunderttausender}
multiplier:
  whole: den zweiten Faktor
  "0": die Einer des zweiten Faktors
  "1": die Zehner des zweiten Faktors
or: " oder "
why:
  column: "{place}: {text}"
  plain: "{worked}."
  one_box: "{asked}, also ist □ = {digit}."
  only: "{asked}, also {worked}."
  partly: "Aus {asked} folgt {worked}."
  ends_in: "{asked} endet auf {digit}, also {worked}."
  carry: "{text} Übertrag {carry}."
  borrow: "Für {asked} musst du entbündeln: {worked}."
  left_needs_carry: Links wird der Übertrag {carry} gebraucht. Nur {worked} passt.
  left_needs_none: Links darf kein Übertrag ankommen. Nur {worked} passt.
  left_lends: Links wurde entbündelt. Nur {worked} passt.
  left_lends_none: Links wurde nicht entbündelt. Nur {worked} passt.
  last_digits: Die Endziffern erlauben für {name} nur {digit}.
  trial: "Die Endziffern erlauben für {name} {candidates}. Probiere: Nur {digit} passt."
  tried: "Probiere bei {asked}: Nur {worked} passt zu allen Zeilen."
  try_all: "Probiere für {name} alle Ziffern: Nur {digit} passt."
skill:
  fill:
    add-no-carry: ohne Übertrag
    add-carry: mit Übertrag
    add-carry-through: Überträge hintereinander
    add-from-the-left: die nächste Stelle verrät den Übertrag
    subtract-no-carry: ohne Entbündeln
    subtract-carry: mit Entbündeln
    subtract-carry-through: zweimal hintereinander entbündeln
    subtract-from-the-left: die nächste Stelle verrät das Entbündeln
    times-no-carry: ohne Übertrag
    times-carry: mit Übertrag
    times-carry-through: Überträge hintereinander
    times-from-the-left: die nächste Stelle verrät den Übertrag
    times-multiplier-by-trial: Endziffern und Probieren
    times-long-multiplication: zweistelliger Faktor
task_name: {fill: Ziffern ergänzen}
level_help:
  starter: kein Übertrag
  easy: Überträge, Stelle für Stelle
  medium: ein Kästchen hängt von beiden Nachbarstellen oder von der nächsten Stelle ab
  hard: der zweite Faktor fehlt; Endziffern und Probieren
  expert: zweistelliger Faktor, mit Teilprodukten
option: {operation: Rechenarten, max: Größte Zahl}
message:
  odd_number:
    - "`{value}` ist keine Zahl aus höchstens {most} Ziffern und Kästchen ohne 0 am Anfang"
    - Schreiben Sie `_` für jede fehlende Ziffer, etwa `3_ + _5 = 82`.
  long_factors:
    - der erste Faktor hat höchstens {left} Stellen, der zweite höchstens {right}
    - Kürzen Sie die Zahlen, oder schreiben Sie die längere zuerst.
  odd_partials:
    - genau bei einem zweistelligen zweiten Faktor gibt es zwei Teilprodukte, und das zweite endet auf 0
    - Schreiben Sie sie vor das Ergebnis, etwa `2_ * _3 = 7_ + _80 = 552`.
  no_box:
    - in dieser Rechnung fehlt keine Ziffer
    - Schreiben Sie `_` für jede gesuchte Ziffer.
  no_answer:
    - mit keinen Ziffern stimmt diese Rechnung
    - Prüfen Sie die Ziffern und die Zahl der Kästchen. Keine Zahl beginnt mit 0.
  several_answers:
    - "diese Rechnung hat mehrere Lösungen, etwa {one} und {other}"
    - Geben Sie eine weitere Ziffer vor.
