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
  mistake: In jeder Mauer ist eine Zahl falsch. Streiche sie durch und schreibe die richtige auf.
  series: Rechne aus und vermute den nächsten Deckstein ★. Setze dann fort und prüfe.
  arrange: Lege die Karten als Grundsteine. Eine richtige Lösung genügt.
  all: Finde alle Mauern zum angegebenen Deckstein. Du brauchst nicht alle leeren Mauern.
task_name:
  fill: Lücken füllen
  mental: Im Kopf
  template: Leere Mauern
  mistake: Fehler finden
  series: Deckstein vorhersagen
  arrange: Grundsteine anordnen
  all: Alle Mauern finden
mended: Richtig ist
error:
  carry: Übertrag vergessen
  swap: Zahlendreher
  table: Nachbaraufgabe
  over: um {by} zu groß
  under: um {by} zu klein
step:
  fails: "{sum}, nicht {printed}."
  shared: Nur die {wrong} gehört zu jeder dieser Aufgaben.
  alone: Die beiden anderen Zahlen passen sonst, also ist die {wrong} falsch.
  mend: "Richtig: {sum}"
weights:
  rows_2: Jeder Grundstein steckt einmal im Deckstein.
  rows_3: Jeder Randstein steckt einmal im Deckstein, der Mittelstein zweimal.
  rows_4: Jeder Randstein steckt einmal im Deckstein, jeder Mittelstein dreimal.
  picture: Ein Stein zählt so oft, wie Wege von ihm nach oben führen.
  times: "{count}×"
method:
  end: ein Randstein wächst
  middle: ein Mittelstein wächst um 1
  middle-steps: ein Mittelstein wächst um mehr
  extreme: größter oder kleinster Deckstein
  target: Deckstein treffen
  in-order: der Reihe nach
  mirrors-once: Spiegelbilder zählen einmal
  limited: begrenzte Grundsteine
series:
  why: Was passiert mit dem Deckstein? Begründe.
  end: "Ein Randstein wird um {step} größer, also auch der Deckstein um {rise}. Der nächste ist {sum}."
  middle: "Ein Mittelstein wird um {step} größer, also der Deckstein um {rise}. Der nächste ist {sum}."
arrange:
  why: Wie hast du die Zahlen verteilt? Begründe.
  goal:
    largest: Der Deckstein soll möglichst groß sein.
    smallest: Der Deckstein soll möglichst klein sein.
    top: Der Deckstein soll {top} sein.
  or: oder
  try: Versuch
  answer: Lösung
  largest:
    rows_3: "Also kommt die größte Zahl in die Mitte: {sum}."
    rows_4: "Also kommen die zwei größten in die Mitte: {sum}."
  smallest:
    rows_3: "Also kommt die kleinste Zahl in die Mitte: {sum}."
    rows_4: "Also kommen die zwei kleinsten in die Mitte: {sum}."
  target:
    rows_3: Die Karten ergeben {once}. Der Mittelstein zählt noch einmal, also ist er {rest}.
    rows_4: Die Karten ergeben {once}. Die Mittelsteine zählen noch zweimal, das sind {rest}. Zusammen sind sie also {half}.
  right: "Grundsteine: {rows}"
all:
  why: Warum sind das alle? Begründe.
  from: Deckstein {top}. Nimm Zahlen ab {least}, auch mehrmals.
  between: Deckstein {top}. Grundsteine von {least} bis {most}, auch mehrmals.
  mirrors_count: Das Spiegelbild zählt als neue Mauer.
  mirrors_once: Das Spiegelbild zählt nicht als neue Mauer.
  short: Schreibe hier nur noch die Grundsteine auf.
  how_many: Wie viele Mauern gibt es?
  pairs: "Beide ergeben also {top}. Links immer 1 mehr, rechts 1 weniger: Es gibt {total}."
  order:
    rows_3: Ordne nach dem Mittelstein. Die Randsteine ergeben den Rest.
    rows_4: Ordne nach der Summe der Mittelsteine. Die Randsteine ergeben den Rest.
  case: {one: "Mitte {middle} (Rand {ends}) hat 1 Mauer.", other: "Mitte {middle} (Rand {ends}) hat {count} Mauern."}
  total: "Zusammen: {total}."
  no_smaller: Eine kleinere Mitte bräuchte einen Randstein über {most}.
  no_larger: Eine größere Mitte lässt zu wenig für den Rand.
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
  failing: {one: 1 Aufgabe stimmt nicht, other: "{count} Aufgaben stimmen nicht"}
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
  numbers: Zahlen zum Anordnen
  goal: Ziel für den Deckstein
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
  mistake_rows:
    - Die Aufgabe `mistake` braucht mindestens 3 Reihen, denn bei 2 könnte jede Zahl die falsche sein
    - Wählen Sie 3 Reihen oder mehr.
  mistake_blank:
    - Eine Mauer für die Aufgabe `mistake` hat keine Lücke
    - "Tippen Sie alle Zahlen, eine davon falsch, etwa `16; 7 9; 3 4 6`."
  no_mistake:
    - Diese Mauer enthält keinen Fehler
    - Ändern Sie eine ihrer Zahlen.
  no_mend:
    - Diese Mauer lässt sich nicht mit einer einzigen Änderung berichtigen
    - Gehen Sie von einer richtigen Mauer aus, und ändern Sie eine Zahl, aber keine darüber.
  whole_sums:
    - Ein Forscherauftrag addiert ganze Zahlen ab 0; dazu passt `{setting}` nicht
    - Ändern oder entfernen Sie `{setting}`, oder wählen Sie eine andere Aufgabe.
  whole_only:
    - Ein Forscherauftrag verwendet ganze Zahlen von 0 bis {limit}
    - Ändern Sie die Zahl, die nicht dazugehört.
  investigation_rows:
    - Die Aufgabe `{task}` hat {fewest} bis {most} Reihen, nicht {rows}
    - Ändern Sie die Zahl der Reihen.
  investigation_levels:
    - "Mit {rows} Reihen und diesen Einstellungen hat die Aufgabe `{task}` nur diese Stufen: {levels}"
    - Wählen Sie unter diesen. Eine Reihe mehr hebt jede Stufe um eins, und ein Abschnitt hat nur eine Größe.
  not_a_series:
    - Eine Folge besteht aus 2 bis {most} Grundreihen, in denen eine Zahl immer um gleich viel wächst
    - "Tippen Sie sie wie `3 4 5; 3 5 5; 3 6 5`."
  number_count:
    - Die Aufgabe `arrange` braucht 3 oder 4 Zahlen, die nicht alle gleich sind
    - "Geben Sie eine je Grundstein an, etwa `3, 5, 8`. Die Größe der Zahlen begrenzen Sie mit `bottom`."
  unknown_goal:
    - „{value}“ ist kein Ziel
    - Verwenden Sie `largest`, `smallest` oder den gewünschten Deckstein.
  no_goal:
    - Zu diesen Zahlen fehlt das Ziel
    - "Tippen Sie es dahinter, etwa `3 5 8; largest` oder `3 5 8; 21`, oder setzen Sie `goal`."
  goal_out_of_reach:
    - Keine Anordnung dieser Zahlen ergibt den Deckstein {goal}
    - "Wählen Sie einen der möglichen Decksteine: {tops}."
  not_a_top:
    - Das lässt sich nicht als Aufgabe `all` lesen
    - Tippen Sie den Deckstein, etwa `8`, oder ausführlich `top=12 rows=3 least=1 most=4 mirrors=false`.
  bottom_list:
    - Die Aufgabe `all` braucht für `bottom` einen Bereich, keine Liste
    - Geben Sie einen Bereich wie `1-6` an.
  no_walls:
    - Keine Mauer mit {rows} Reihen hat mit diesen Grundsteinen den Deckstein {top}
    - Ändern Sie den Deckstein, oder erlauben Sie andere Zahlen.
  too_many_walls:
    - Mehr als {most} Mauern mit {rows} Reihen haben den Deckstein {top}; das ist zu viel für eine Seite
    - Wählen Sie einen kleineren Deckstein, oder erlauben Sie weniger Zahlen als Grundsteine.
skill:
  adding: "Addieren"
  adding-past-ten: "Addieren mit Übertrag"
  subtracting: "Subtrahieren"
  subtracting-past-ten: "Subtrahieren mit Übertrag"
  multiplying: "Multiplizieren"
  dividing: "Dividieren"
  unknowns: "Probieren oder Platzhalter"
  hold-n: "{count} im Kopf behalten"
  own-numbers: "eigene Zahlen"
  end: "ein Randstein wächst"
  middle: "ein Mittelstein wächst um 1"
  middle-steps: "ein Mittelstein wächst um mehr"
  extreme: "größter oder kleinster Deckstein"
  target: "vorgegebener Deckstein"
  in-order: "geordnet aufschreiben"
  mirrors-once: "Spiegelbilder zählen einmal"
  limited: "begrenzte Grundsteine"
