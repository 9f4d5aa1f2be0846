name: Terme und Gleichungen
summary: Rechenregeln anwenden, beide Seiten einer Gleichung ausgleichen und mit Variablen rechnen.
title: {evaluate: Rechenregeln, balance: Auf beiden Seiten gleich viel, equation: Gleichungen lösen, substitute: Termwerte berechnen}
task:
  evaluate: Berechne Schritt für Schritt.
  balance: Trage die Zahl ein. Beide Seiten sollen gleich sein.
  equation: Löse die Gleichung. Schreibe deinen Rechenweg auf.
  substitute: Setze die Zahlen für die Variablen ein. Berechne dann den Wert des Terms.
between_values: ";"
true_or_false: Sind beide Seiten gleich? Kreise richtig oder falsch ein.
fill_or_circle: Trage die fehlende Zahl ein. Wenn keine fehlt, kreise richtig oder falsch ein.
value: {"true": richtig, "false": falsch}
why:
  fractions: "Schreibe die Dezimalzahlen als Brüche:"
  brackets: "Klammer zuerst:"
  power: "Potenz zuerst:"
  times: "Punkt vor Strich:"
  left: "Von links nach rechts:"
  last: "Rechne:"
  known: "Rechne zuerst:"
  sum: "Umkehraufgabe:"
  difference: "Umkehraufgabe:"
  product: "Umkehraufgabe:"
  quotient: "Umkehraufgabe:"
  taken: "Was wurde abgezogen?"
  divisor: "Wodurch wurde geteilt?"
  check: "Probe:"
  put_in: "Setze ein:"
  left_side: "Links:"
  right_side: "Rechts:"
  is_true: "Beide Seiten sind gleich: richtig."
  is_false: "Die Seiten sind verschieden: falsch."
skill:
  evaluate:
    one-operation: ein Rechenschritt
    left-to-right: von links nach rechts
    times-before-plus: Punkt vor Strich
    brackets: Klammern
    nested-brackets: Klammern in Klammern
    powers: Potenzen
  balance:
    true-or-false: richtig oder falsch
    missing-number: eine fehlende Zahl
    blank-after-equals: Lücke direkt nach dem Gleichheitszeichen
    both-sides: eine Rechnung auf jeder Seite
  equation:
    alone: die Variable allein
    sum: Addition umkehren
    difference: Subtraktion umkehren
    product: Multiplikation umkehren
    quotient: Division umkehren
    taken: die Variable wird abgezogen
    divisor: die Variable ist der Divisor
    several-steps: mehrere Schritte
  substitute:
    one-operation: ein Rechenschritt
    several-operations: mehrere Rechenschritte
    several-letters: mehrere Variablen
    repeated-letter: eine Variable mehrmals
    powers: Potenzen
task_name: {evaluate: Rechenregeln, balance: Seiten ausgleichen, equation: Gleichung lösen, substitute: Einsetzen}
level_help:
  starter: eine Summe auf der einen Seite, eine Zahl auf der anderen
  easy: von links nach rechts oder Klammern; Summen auf beiden Seiten; Plus und Minus umkehren
  medium: Punkt vor Strich; Differenzen; Mal und Geteilt umkehren
  hard: drei Rechenschritte; Produkte; zweimal umkehren; zwei Variablen
  expert: vier Rechenschritte oder Klammern in Klammern; ein zerlegtes Produkt; die Variable in Klammern
option:
  operation: Rechenarten
  max: Größte Zahl
  numbers: Art der Zahlen
  brackets: Klammern
  powers: Potenzen
  true_false: Richtig oder falsch
  dots: Punkte auf einer Waage
  times_sign: Malpunkt vor der Variablen
  working: Zeilen für den Rechenweg
choice:
  numbers: {whole: natürliche Zahlen, decimals: Dezimalzahlen, fractions: Brüche, mixed: Brüche und Dezimalzahlen}
message:
  divides_by_zero:
    - In `{value}` wird durch null geteilt, und das hat kein Ergebnis
    - Ändern Sie eine Zahl so, dass der Divisor nicht 0 ist.
  zero_to_zero:
    - 0 hoch 0 hat keinen vereinbarten Wert
    - Ändern Sie die Basis oder den Exponenten.
  too_large:
    - "`{value}` braucht mehr als {limit} Ziffern"
    - Nehmen Sie kleinere Zahlen oder eine kleinere Potenz.
  too_long:
    - Die Aufgabe hat mehr als {limit} Zahlen, Zeichen und Klammern
    - Kürzen Sie sie, oder machen Sie zwei Aufgaben daraus.
  too_deep:
    - Die Klammern sind mehr als {limit}-fach verschachtelt
    - Entfernen Sie einige Klammern.
  unopened:
    - Die Klammer `{bracket}` schließt keine Klammer ihrer Art
    - Ergänzen Sie die öffnende Klammer, oder entfernen Sie diese.
  unclosed:
    - Die Klammer `{bracket}` wird nicht geschlossen
    - Ergänzen Sie `{closing}`, oder entfernen Sie die Klammer.
  odd_character:
    - "`{value}` kann in einem Term nicht vorkommen"
    - Verwenden Sie Zahlen, + - * / ^, Klammern, = und `_`, etwa `(3 + 4) * 2 = _`.
  no_number:
    - Bei `{value}` fehlt eine Zahl
    - Schreiben Sie auf beide Seiten jedes Zeichens eine Zahl, etwa `3 + 4 = _`.
  no_sign:
    - In `{value}` fehlt ein Rechenzeichen
    - Setzen Sie + - * / oder ^ dazwischen, etwa `2 * 3` oder `2^3`.
  doubtful_product:
    - Ein Produkt ohne Malzeichen nach einer Division, bei `{value}`, lässt sich auf zwei Arten lesen
    - Schreiben Sie das Zeichen *, oder klammern Sie den ganzen Divisor ein.
  odd_exponent:
    - Ein Exponent muss eine ganze Zahl von 0 bis {limit} sein
    - Schreiben Sie die Potenz wie `2^3`.
  power_tower:
    - Eine Potenz mit einer Potenz als Exponent wird schnell zu groß zum Drucken
    - Nehmen Sie einen Exponenten von 0 bis {limit}, etwa `9^3`, oder Klammern, etwa `(2^3)^2`.
  no_equals:
    - Der Aufgabe fehlt das Gleichheitszeichen
    - Schreiben Sie `3 + _ = 7` oder `3 * x = 12`.
  many_equals:
    - Die Aufgabe hat zu viele Gleichheitszeichen
    - Verwenden Sie eines, etwa `3 + 4 = _ + 2`, und geben Sie jede Aufgabe einzeln ein.
  no_value:
    - Die Variable {letter} hat keinen Wert
    - Geben Sie ihn an, etwa `3 * {letter} + 2, {letter} = 4`. Das Malzeichen ist *.
  odd_values:
    - Jede Variable braucht genau eine Zahl als Wert, und jeder Wert eine Variable
    - Schreiben Sie `2 * a + b, a = 4, b = 1`.
  not_one_unknown:
    - "`{value}` darf nur an einer Stelle eine Lücke oder Variable haben"
    - Setzen Sie an den anderen Stellen Zahlen ein, oder fassen Sie `x + x` zu `2 * x` zusammen.
  unknown_in_power:
    - In `{value}` wird die gesuchte Zahl potenziert, und das lässt sich hier nicht umkehren
    - Setzen Sie die Lücke oder Variable außerhalb der Potenz.
  any_number:
    - Zu `{value}` passen viele Zahlen
    - Ändern Sie die 0, damit nur eine passt.
  no_number_fits:
    - Zu `{value}` passt keine Zahl
    - Ändern Sie den Teil, der 0 ist.
