name: Zahlenmauern
summary: Jeder Stein ist die Summe der beiden Steine darunter.
self_check:
  bank_of_tops: "Suche jeden Deckstein und streiche ihn durch. Eine Zahl bleibt übrig."
  secret_of_tops: "Suche jeden Deckstein in der Tabelle. Schreibe den Buchstaben über die Nummer der Mauer."
rule:
  add: Zwei Nachbarsteine ergeben zusammen den Stein darüber.
  multiply: Multipliziere zwei Nachbarsteine. Das ergibt den Stein darüber.
task:
  fill: Ergänze die fehlenden Zahlen.
  mental: Finde ★ im Kopf. Schreibe nur diese Zahl auf.
  template: Erfinde eigene Zahlenmauern.
task_name: {fill: Lücken füllen, mental: Im Kopf, template: Leere Mauern}
level_help:
  starter: "nur Additionen (im Kopf: 1 Zahl merken)"
  easy: "bis zu ein Drittel der Lücken braucht eine Subtraktion (im Kopf: 2)"
  medium: "bis zu zwei Drittel brauchen eine Subtraktion (im Kopf: 3)"
  hard: "über zwei Drittel brauchen eine Subtraktion (im Kopf: 4)"
  expert: "nur mit einem Platzhalter lösbar (im Kopf: 5)"
measure:
  subtractions: {one: 1 Subtraktion, other: "{count} Subtraktionen"}
  divisions: {one: 1 Division, other: "{count} Divisionen"}
  carries: {one: 1 Übertrag, other: "{count} Überträge"}
  memory: "{count} merken"
  unknowns: "{count} Platzhalter"
option:
  rows: Reihen
  blanks: Lücken
  min: Kleinste Zahl
  max: Größte Zahl
  top: Deckstein
  bottom: Grundsteine
  addends: Steine unter dem Deckstein
  subtractions: Subtraktionen
  carries: Überträge
  memory: Zugleich zu merkende Zahlen
  unknowns: Platzhalter
  make_ten: Genau zehn ist kein Übertrag
  operation: Rechenart
  decimals: Nachkommastellen
  fractions: Brüche
  negatives: Negative Zahlen
choice:
  fractions: {like: gleichnamig, unlike: ungleichnamig}
message:
  cell: ["Reihe {row}, Stein {index}", ""]
  value_in: ["{value} ({cell})", ""]
  level: ["`{first}`", ""]
  levels: ["`{first}` bis `{last}`", ""]
  one_blank:
    - 2 Reihen erlauben nur eine Lücke
    - Setzen Sie `{setting}` auf 1, oder wählen Sie mehr Reihen.
  too_many_blanks:
    - "{rows} Reihen erlauben höchstens {most} Lücken"
    - Wählen Sie höchstens {most} Lücken oder mehr Reihen.
  too_many_subtractions:
    - "{rows} Reihen erlauben höchstens {most} Subtraktionen"
    - Wählen Sie weniger Subtraktionen oder mehr Reihen.
  too_much_memory:
    - Um sich {memory} Zahlen zugleich zu merken, braucht es mindestens {rows} Reihen
    - Wählen Sie mehr Reihen und größere Zahlen oder eine niedrigere Stufe.
  too_many_unknowns:
    - "{rows} Reihen sind zu wenige für {unknowns} Platzhalter"
    - Wählen Sie mehr Reihen oder eine niedrigere Stufe.
  top_too_small:
    - Bei {rows} Reihen ist der Deckstein mindestens {least}; das lässt `{setting}` nicht zu
    - Erhöhen Sie `{setting}`, oder wählen Sie weniger Reihen oder kleinere Grundsteine.
  addends_too_small:
    - Bei {rows} Reihen ist ein Stein unter dem Deckstein mindestens {least}; das lässt `addends` nicht zu
    - Erweitern Sie `addends`, oder wählen Sie weniger Reihen oder kleinere Grundsteine.
  level_clash:
    - "Keine Mauer hat die Stufe {level} bei diesen Einstellungen: {settings}"
    - Lockern Sie eine davon, oder wählen Sie eine andere Stufe.
  negative_bound:
    - Eine Grenze liegt unter null, doch dieser Abschnitt hat keine negativen Zahlen
    - Erhöhen Sie die Grenze, oder erlauben Sie negative Zahlen beim Addieren.
  whole_products:
    - Eine Malmauer enthält nur positive ganze Zahlen
    - Verwenden Sie ganze Zahlen ab 1 oder die Addition.
  stepwise_products:
    - Malmauern werden Schritt für Schritt gelöst und haben keine Expertenstufe
    - Wählen Sie eine Stufe bis `hard` oder die Addition.
  row_count:
    - Eine Mauer hat 2 bis {most} Reihen, diese hat {rows}
    - "Trennen Sie die Reihen mit `;` oder einer neuen Zeile, etwa `20; 9 _; _ 5 _`."
  ragged:
    - Die Zahl der Steine in Reihe {row} ist {found} statt {row}
    - Tippen Sie die Reihen von oben nach unten, mit Leerzeichen zwischen den Steinen und `_` für jede Lücke.
  too_long:
    - Die Zahl in {cell} ist zu lang
    - Erlaubt sind Zahlen bis {limit} mit höchstens drei Nachkommastellen.
  one_asked:
    - Nur die Aufgabe `mental` hat einen gesuchten Stein, und zwar genau einen
    - Tippen Sie dort `?` und in die anderen Lücken `_`.
  filled_template:
    - Eine leere Mauer enthält keine Zahlen
    - Wählen Sie eine andere Aufgabe, oder löschen Sie die eigene Mauer.
  no_blanks:
    - Diese Mauer hat keine Lücke
    - Tippen Sie `_` für jeden Stein, den das Kind ausfüllen soll.
  several_answers:
    - Diese Mauer hat mehr als eine Lösung
    - Geben Sie eine weitere Zahl vor, zum Beispiel in {cell}.
  no_answer:
    - "Diese Mauer hat keine Lösung: {cells} passen nicht zusammen"
    - Korrigieren Sie eine dieser Zahlen, oder machen Sie daraus eine Lücke.
  no_answer_of_kind:
    - Diese Mauer hat im verwendeten Zahlbereich keine Lösung
    - Prüfen Sie die Zahlen, oder machen Sie aus einer eine Lücke.
  wrong_kind:
    - "Diese Mauer hat im verwendeten Zahlbereich keine Lösung: {cell} wäre {value}"
    - Ändern Sie eine Zahl, oder erlauben Sie Dezimalzahlen, Brüche oder negative Zahlen.
  needs_trials:
    - Diese Mauer hat genau eine Lösung, doch kein Rechenweg führt zu ihr
    - Geben Sie für ein Blatt eine weitere Zahl vor.
