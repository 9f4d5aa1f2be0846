name: Terme und Gleichungen
summary: Rechenregeln anwenden, beide Seiten einer Gleichung ausgleichen, mit dem Malkreuz und mit Variablen rechnen.
title:
  evaluate: Rechenregeln
  balance: Auf beiden Seiten gleich viel
  equation: Gleichungen lösen
  substitute: Termwerte berechnen
  grid: Multiplizieren mit der Tabelle
  area: Multiplizieren am Rechteck
  cross: Multiplizieren mit dem Malkreuz
  words: Terme aufstellen
  simplify: Terme umformen
task:
  evaluate: Berechne Schritt für Schritt.
  balance: Trage die Zahl ein. Beide Seiten sollen gleich sein.
  equation: Löse die Gleichung. Schreibe deinen Rechenweg auf.
  substitute: Setze die Zahlen für die Variablen ein. Berechne dann den Wert des Terms.
  grid: Zerlege die Zahlen und multipliziere in der Tabelle. Addiere dann.
  area: Zerlege, multipliziere die Teile und addiere. Die Rechtecke sind nicht maßstabsgetreu.
  cross: Zerlege und rechne mit dem Malkreuz. Addiere dann die Teilergebnisse.
  words: Kreise den Term ein, der zum Text passt.
  simplify: Fülle die Kästchen so aus, dass die Terme gleichwertig sind.
between_values: ";"
true_or_false: Sind beide Seiten gleich? Kreise richtig oder falsch ein.
fill_or_circle: Trage die fehlende Zahl ein. Wenn keine fehlt, kreise richtig oder falsch ein.
value: {"true": richtig, "false": falsch}
wording:
  more: "{a} mehr als {b}"
  less: "{a} weniger als {b}"
  taken-from: Subtrahiere {b} von {a}.
  product: das Produkt aus {b} und {a}
  quotient: der Quotient aus {b} und {a}
  divided-by: Dividiere {a} durch {b}.
  sum-times: Addiere {a} und {b}. Multipliziere das Ergebnis mit {c}.
  difference-times: Subtrahiere {b} von {a}. Multipliziere das Ergebnis mit {c}.
  plus-product: Addiere das Produkt aus {b} und {c} zu {a}.
  minus-product: Subtrahiere das Produkt aus {b} und {c} von {a}.
  sum-divided: Dividiere die Summe aus {a} und {b} durch {c}.
  difference-divided: Dividiere die Differenz aus {a} und {b} durch {c}.
  product-plus: "{c} mehr als das Produkt aus {a} und {b}"
  product-minus: "{c} weniger als das Produkt aus {a} und {b}"
  times-sum: Multipliziere {a} mit der Summe aus {b} und {c}.
  minus-sum: Subtrahiere die Summe aus {b} und {c} von {a}.
  bus: "Im Bus sind {b} Leute, und {a} steigen ein. Wie viele sind es jetzt?|Es kommen welche dazu:"
  string: "Von {b} cm Schnur schneidest du {a} cm ab. Wie viele cm bleiben?|Es kommt etwas weg:"
  eggs: "Ein Koch hat {a} Eier und verbraucht {b} davon. Wie viele bleiben?|Es kommen welche weg:"
  boxes: "In jeder Schachtel sind {b} Stifte. Wie viele sind in {a} Schachteln?|Immer gleich viele:"
  juice: "{a} Kinder teilen sich {b} Becher Saft gerecht. Wie viele bekommt jedes?|Es wird verteilt:"
  rope: "{a} m Seil werden in {b} gleiche Stücke geteilt. Wie lang ist jedes?|Es wird geteilt:"
  beads: "Eine Kette hat {a} rote und {b} blaue Perlen. Wie viele Perlen haben {c} solche Ketten?|Eine Kette:|Alle Ketten:"
  stickers: "Du hast {a} Sticker und kaufst {c} Tüten mit je {b} Stickern. Wie viele hast du jetzt?|In den Tüten:|Zusammen:"
  ribbon: "Von {a} m Band schneidest du {c} Stücke zu je {b} m ab. Wie viele m bleiben?|Abgeschnitten:|Übrig:"
  cards: "{c} Kinder teilen sich {a} rote und {b} schwarze Karten gerecht. Wie viele bekommt jedes?|Alle Karten:|Für jedes Kind:"
  plums: "Von {a} Pflaumen werden {b} gegessen. Der Rest kommt gleichmäßig in {c} Tüten. Wie viele sind in jeder?|Der Rest:|In jeder Tüte:"
  marbles: "Du hast {b} Beutel mit je {a} Murmeln und {c} einzelne. Wie viele sind es zusammen?|In den Beuteln:|Zusammen:"
  chairs: "Aus {b} Reihen mit je {a} Stühlen werden {c} Stühle weggeräumt. Wie viele bleiben?|Am Anfang:|Übrig:"
  tulips: "Es gibt {b} Reihen rote und {c} Reihen weiße Tulpen, {a} in jeder Reihe. Wie viele Tulpen sind es?|Alle Reihen:|Alle Tulpen:"
  book: "Ein Buch hat {a} Seiten. Du liest erst {b} und dann {c} Seiten. Wie viele bleiben?|Gelesen:|Übrig:"
  train: "Im Zug sind {a} Leute. Es steigen {b} aus und {c} ein. Wie viele sind es jetzt?|Nach dem Aussteigen:|Nach dem Einsteigen:"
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
  split: "Zerlege: {parts}"
  each_part: "Multipliziere die Teile: {products}"
  add_parts: Zusammen sind es {total}.
  adding: "Addiere:"
  subtracting: "Subtrahiere:"
  multiplying: "Multipliziere:"
  dividing: "Dividiere:"
  written: Das ist dasselbe wie
  needs_brackets: Die Klammer zeigt, was zuerst gerechnet wird.
  expand: "Multipliziere aus:"
  like_terms: "Ordne:"
  count_letters: "Zähle die Variablen:"
  collect: "Fasse zusammen:"
  common_factor: "Finde den Faktor in jedem Glied:"
  factor_out: "Klammere aus:"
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
  grid:
    2-by-1: zweistellig mal einstellig
    3-by-1: dreistellig mal einstellig
    4-by-1: vierstellig mal einstellig
    2-by-2: zweistellig mal zweistellig
    3-by-2: dreistellig mal zweistellig
  words:
    phrase-with-numbers: Fachwörter mit Zahlen
    phrase-with-letter: Fachwörter mit einer Variablen
    situation-with-numbers: Sachtext mit Zahlen
    situation-with-letter: Sachtext mit einer Variablen
  simplify:
    one-kind: gleichartige Glieder
    several-kinds: verschiedenartige Glieder
    expand: ausmultiplizieren
    factor: ausklammern
    expand-and-collect: ausmultiplizieren und zusammenfassen
task_name:
  evaluate: Rechenregeln
  balance: Seiten ausgleichen
  equation: Gleichung lösen
  substitute: Einsetzen
  grid: Malkreuz
  words: Term zum Text
  simplify: Zusammenfassen und ausmultiplizieren
level_help:
  starter: eine Summe auf der einen Seite, eine Zahl auf der anderen; Malkreuz mit Zerlegung
  easy: von links nach rechts oder Klammern; Summen auf beiden Seiten; Plus und Minus umkehren; Malkreuz ohne Zerlegung; Texte mit Zahlen; gleichartige Glieder
  medium: Punkt vor Strich; Differenzen; Mal und Geteilt umkehren; längeres Malkreuz; Texte mit Variable; verschiedene Glieder
  hard: drei Rechenschritte; Produkte; zweimal umkehren; zwei Variablen; Malkreuz mit zwei Zeilen; Texte mit zwei Schritten; ausmultiplizieren oder ausklammern
  expert: vier Rechenschritte oder Klammern in Klammern; ein zerlegtes Produkt; die Variable in Klammern; dreistellig mal zweistellig; ausmultiplizieren und zusammenfassen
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
  large_grid:
    - Ein Malkreuz fasst höchstens vierstellig mal einstellig oder dreistellig mal zweistellig
    - Nehmen Sie kleinere Faktoren, oder multiplizieren Sie mit `drill`.
  nothing_to_split:
    - Keiner der Faktoren lässt sich in Stellenwerte zerlegen
    - Nehmen Sie einen Faktor mit zwei Ziffern, die nicht 0 sind, wie in `grid 23 * 4`.
  odd_terms:
    - Der Text `{value}` braucht {count} Zahlen oder Variablen
    - Nehmen Sie ganze Zahlen von 2 bis {limit} und höchstens eine Variable, wie in `wording=sum-times terms=8,x,3`.
  below_zero:
    - "`{value}` ist kleiner als 0"
    - Vergrößern Sie die Zahl, von der abgezogen wird.
  odd_choices:
    - Zur Wahl müssen zwei bis vier Terme stehen, nur mit der Variablen aus `terms`
    - Schreiben Sie `choices=x + 3,x - 3`, oder lassen Sie `choices` weg.
  not_one_choice:
    - Genau ein Term zur Wahl muss gleich `{value}` sein
    - Ändern Sie eine Zahl oder einen der Terme.
  not_linear:
    - "`{value}` ist keine Summe aus ganzen Zahlen und ganzen Vielfachen von Variablen"
    - Verzichten Sie auf Potenzen, Divisionen und Produkte von Variablen, wie in `simplify 3(x + 2) + 4x`.
  odd_result:
    - Das Ergebnis muss mit einem positiven Vielfachen einer Variablen beginnen und darf bis zu {most} Glieder mit Zahlen bis {limit} haben
    - Ändern Sie den Term, etwa zu `simplify 5x + 2 - 3x`.
  no_factor:
    - "{value} ist nicht in jedem Glied als Faktor enthalten"
    - Nehmen Sie einen gemeinsamen Teiler, wie in `factor 3 from 6x + 9`.
  already_simple:
    - In `{value}` gibt es nichts zusammenzufassen oder auszumultiplizieren
    - Ergänzen Sie ein gleichartiges Glied oder eine Klammer, oder schreiben Sie `factor 3 from 6x + 9`.
