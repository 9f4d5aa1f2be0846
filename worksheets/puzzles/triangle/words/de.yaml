name: Rechendreiecke
summary: Jede Außenzahl ist die Summe der beiden Innenzahlen daneben.
rule:
  circles:
    add: Zwei Kreise ergeben zusammen das Kästchen dazwischen.
    multiply: Multipliziere zwei Kreise. Das ergibt das Kästchen dazwischen.
  fields:
    add: Zwei Innenzahlen ergeben zusammen die Außenzahl daneben.
    multiply: Multipliziere zwei Innenzahlen. Das ergibt die Außenzahl daneben.
hint:
  circles: "Tipp: Alle Kästchen zusammen sind doppelt so viel wie alle Kreise."
  fields: "Tipp: Die Außensumme ist doppelt so groß wie die Innensumme."
task:
  fill: Ergänze die fehlenden Zahlen.
task_name: {fill: Lücken füllen}
level_help:
  starter: alle drei Innenzahlen sind gegeben, es wird nur addiert
  easy: zwei Innenzahlen sind gegeben; eine Subtraktion und zwei Additionen
  medium: eine Innenzahl und die beiden Außenzahlen daneben sind gegeben; zwei Subtraktionen
  hard: eine Innenzahl ist gegeben, und die zweite Subtraktion braucht das Ergebnis der ersten
  expert: nur die Außenzahlen sind gegeben
measure:
  method:
    adding: addieren
    adding-and-subtracting: eine Subtraktion
    subtracting-twice: zwei Subtraktionen
    subtraction-chain: Kette von Subtraktionen
    half-the-total: halbe Außensumme
    multiplying: multiplizieren
    multiplying-and-dividing: eine Division
    dividing-twice: zwei Divisionen
    division-chain: Kette von Divisionen
    common-factors: gemeinsame Teiler
explain:
  circles:
    total: "Addiere die drei Kästchen:"
    half: "Jeder Kreis steckt zweimal darin. Die Kreise ergeben also die Hälfte:"
    opposite: "Ziehe ein Kästchen ab. Übrig bleibt der Kreis gegenüber:"
  fields:
    total: "Addiere die Außenzahlen:"
    half: "Jede Innenzahl steckt zweimal darin. Die Innensumme ist also die Hälfte:"
    opposite: "Ziehe eine Außenzahl ab. Übrig bleibt die Innenzahl gegenüber:"
  factors: "Die obere Zahl ist ein Teiler von {left} und von {right}. Probiere diese Teiler aus. Nur {top} passt:"
option:
  min: Kleinste Zahl
  max: Größte Zahl
  inner: Innenzahlen
  operation: Rechenart
  decimals: Nachkommastellen
  negatives: Negative Zahlen
  shape: Form
choice:
  shape: {fields: drei Felder, circles: Kreise und Kästchen}
message:
  cell_0: [die obere Innenzahl, ""]
  cell_1: [die linke Innenzahl, ""]
  cell_2: [die rechte Innenzahl, ""]
  cell_3: [die linke Außenzahl, ""]
  cell_4: [die rechte Außenzahl, ""]
  cell_5: [die untere Außenzahl, ""]
  misshapen:
    - ein Rechendreieck besteht aus drei Innenzahlen, dann `;`, dann drei Außenzahlen
    - "Schreiben Sie oben, links, rechts und dann links, rechts, unten, mit `_` für jede Lücke: `3 _ _; 8 _ 12`."
  too_long:
    - "{cell} ist zu lang"
    - Bleiben Sie bei Zahlen bis {limit} mit höchstens drei Nachkommastellen.
  fraction:
    - "{cell} ist ein Bruch, und Rechendreiecke haben keine Brüche"
    - Verwenden Sie eine ganze Zahl oder eine Kommazahl.
  whole_products:
    - ein Mal-Dreieck enthält nur positive ganze Zahlen
    - "Verwenden Sie ganze Zahlen ab 1 oder `operation: +`."
  negative_bound:
    - eine Grenze liegt unter null, aber dieser Abschnitt hat keine negativen Zahlen
    - "Erhöhen Sie die Grenze oder setzen Sie `negatives: true`."
  no_negatives:
    - "`negatives` ist eingeschaltet, aber die Grenzen erlauben keine Zahl unter null"
    - Senken Sie `min` oder `inner`, oder entfernen Sie `negatives`.
  max_too_small:
    - mit Innenzahlen ab {inner} ist eine Außenzahl mindestens {outer}, was `max` nicht erlaubt
    - Erhöhen Sie `max`, oder senken Sie `min` oder `inner`.
  no_blanks:
    - dieses Rechendreieck hat keine Lücke
    - Schreiben Sie `_` für jede Zahl, die das Kind finden soll.
  several_answers:
    - dieses Rechendreieck hat mehr als eine Lösung
    - Geben Sie mehr Zahlen vor, zum Beispiel {cell}.
  needs_trials:
    - dieses Rechendreieck hat eine Lösung, aber kein Rechenschritt führt zu ihr
    - Geben Sie für ein Arbeitsblatt auch {cell} vor.
  no_answer:
    - "dieses Rechendreieck hat keine Lösung: {cell} ist {value}, aber ihre Nachbarn ergeben {made}"
    - Korrigieren Sie eine der Zahlen oder machen Sie daraus eine Lücke.
  not_whole:
    - "dieses Rechendreieck hat keine ganzzahlige Lösung: {cell} wäre {value}"
    - "Ändern Sie eine Außenzahl so, dass die Außensumme gerade ist, oder setzen Sie `decimals: 1`."
  more_places:
    - "dieses Rechendreieck hat mit so wenigen Nachkommastellen keine Lösung: {cell} wäre {value}"
    - Ändern Sie die letzte Ziffer einer Außenzahl um 1 oder erhöhen Sie `decimals`.
  below_zero:
    - "dieses Rechendreieck hat ohne negative Zahlen keine Lösung: {cell} wäre {value}"
    - "Ändern Sie eine Zahl oder setzen Sie `negatives: true`."
  no_factors:
    - dieses Mal-Dreieck hat keine ganzzahlige Lösung
    - Prüfen Sie, ob jede Außenzahl das Produkt zweier Innenzahlen ist.
skill:
  adding: "Addieren"
  adding-and-subtracting: "einmal rückwärts"
  subtracting-twice: "zweimal rückwärts"
  subtraction-chain: "eine Kette rückwärts"
  half-the-total: "nur aus den Außenzahlen"
