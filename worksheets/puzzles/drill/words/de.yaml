name: Rechentraining
summary: Plus, minus, mal und geteilt, in einer Zeile, schriftlich oder als Rechentabelle.
task:
  missing: Trage die fehlenden Zahlen ein.
  missing_on_rule: Trage die fehlenden Zahlen ein.
  calculate: Rechne.
  each_blank: Rechne und fülle jede Lücke aus.
  column: Rechne schriftlich.
  long_division: Dividiere schriftlich.
  short_division: Dividiere. Schreibe jeden Rest klein vor die nächste Ziffer.
  some_right: Einige Aufgaben sind richtig.
  mistake: Kreise „richtig“ oder „falsch“ ein. Jede falsche Aufgabe hat einen Fehler. Verbessere ihn.
  maybe_right: Es können auch richtige Aufgaben dabei sein.
  say_why: Schreibe auf die Linie, was passiert ist.
title:
  mistake: Finde die Fehler
  plain:
    add: Plusaufgaben
    subtract: Minusaufgaben
    multiply: Malaufgaben
    divide: Geteiltaufgaben
    add_subtract: Plus und minus
    multiply_divide: Mal und geteilt
    mixed: Gemischte Aufgaben
  column:
    add: Schriftlich addieren
    subtract: Schriftlich subtrahieren
    multiply: Schriftlich multiplizieren
    divide: Schriftlich dividieren
    add_subtract: Schriftlich addieren und subtrahieren
    multiply_divide: Schriftlich multiplizieren und dividieren
    mixed: Schriftlich rechnen
  fractions:
    add: Brüche addieren
    subtract: Brüche subtrahieren
    multiply: Brüche multiplizieren
    divide: Brüche dividieren
    add_subtract: Brüche addieren und subtrahieren
    multiply_divide: Brüche multiplizieren und dividieren
    mixed: Rechnen mit Brüchen
  decimals:
    add: Dezimalzahlen addieren
    subtract: Dezimalzahlen subtrahieren
    multiply: Dezimalzahlen multiplizieren
    divide: Dezimalzahlen dividieren
    add_subtract: Dezimalzahlen addieren und subtrahieren
    multiply_divide: Dezimalzahlen multiplizieren und dividieren
    mixed: Rechnen mit Dezimalzahlen
  negatives: Rechnen mit negativen Zahlen
  table: Die {table}er-Reihe
  tables: Das Einmaleins
  bonds: Zerlegungen der {total}
  missing: Platzhalteraufgaben
  short_division: Kurze Division
  remainders: Teilen mit Rest
grid:
  add: Rechne die obere Zahl plus die linke Zahl.
  subtract: Rechne die obere Zahl minus die linke Zahl.
  multiply: Rechne die obere Zahl mal die linke Zahl.
  divide: Teile die obere Zahl durch die linke Zahl.
  mixed: Beginne mit der oberen Zahl. Rechne mit dem Zeichen in der Ecke und der linken Zahl.
remainder: Rest
or: oder
zero_remainder: Bleibt nichts übrig, ist der Rest 0.
until_exact: Teile so lange, bis kein Rest bleibt.
whole_quotient: Gib das Ergebnis als ganze Zahl mit Rest an.
remainder_or_exact: Gib einen Rest an, wo ein Kästchen dafür steht. Rechne sonst genau.
round_to:
  places_0: Runde jeden Quotienten auf Einer.
  places_1: Runde jeden Quotienten auf Zehntel.
  places_2: Runde jeden Quotienten auf Hundertstel.
  places_3: Runde jeden Quotienten auf Tausendstel.
verdict: {right: richtig, wrong: falsch}
mended: "{result}: {error}"
column:
  -3: Bei den Tausendsteln
  -2: Bei den Hundertsteln
  -1: Bei den Zehnteln
  0: Bei den Einern
  1: Bei den Zehnern
  2: Bei den Hundertern
  3: Bei den Tausendern
  4: Bei den Zehntausendern
  5: Bei den Hunderttausendern
slip:
  forgot-carry: Ein Übertrag wurde vergessen.
  carry-written-down: Der Übertrag steht im Ergebnis.
  wrong-digit-carried: Die falsche Ziffer wurde übertragen.
  forgot-ten: Der Zehner wurde vergessen.
  smaller-from-larger: Größere minus kleinere Ziffer gerechnet.
  zero-minus-digit: Bei 0 minus Ziffer einfach 0 notiert.
  not-reduced: Entbündelt, aber nicht 1 abgezogen.
  across-zero: Links von der 0 nicht 1 abgezogen.
  zero-not-nine: Beim Entbündeln wurde die 0 nicht zur 9.
  not-lined-up: Nicht stellengerecht gerechnet.
  points-not-lined-up: Komma steht nicht unter Komma.
  miscounted: Um eins verzählt.
  added: Aus Versehen plus gerechnet.
  subtracted: Aus Versehen minus gerechnet.
  wrong-sign: Das Vorzeichen ist falsch.
  neighbouring-fact: Mit der Nachbaraufgabe verwechselt.
  times-zero: 0 mal eine Zahl ist 0.
  carry-added-first: Übertrag vor dem Malnehmen addiert.
  not-multiplied: Erste Ziffer nicht malgenommen.
  not-shifted: Ein Teilprodukt steht an falscher Stelle.
  zero-dropped: Im Ergebnis fehlt eine 0.
  point-misplaced: Zu wenige Stellen nach dem Komma.
  point-left-out: Das Komma wurde vergessen.
  remainder-too-large: Der Rest ist zu groß.
  quotient-too-large: Das Ergebnis ist um 1 zu groß.
  zero-left-out: Im Ergebnis wurde eine 0 ausgelassen.
  not-passed-on: Ein Zwischenrest wurde vergessen.
  point-not-moved: Das Komma wurde nur beim Teiler verschoben.
  remainder-point: Beim Rest fehlt das Komma.
  not-rounded-up: Abgerundet statt aufgerundet.
  denominators-added: Die Nenner wurden addiert.
  denominators-subtracted: Die Nenner wurden subtrahiert.
  numerators-not-changed: Beim Erweitern die Zähler vergessen.
  smaller-fraction-from-larger: Die Brüche wurden verkehrt herum abgezogen.
  whole-not-reduced: Ein Ganzes umgewandelt, aber nicht abgezogen.
  denominator-dropped: Der Nenner wurde weggelassen.
  denominator-kept: Die Nenner wurden nicht multipliziert.
  both-terms-multiplied: Auch der Nenner wurde multipliziert.
  only-whole-part: Nur die Ganzen wurden multipliziert.
  parts-multiplied-apart: Ganze und Brüche getrennt multipliziert.
  inverted: Mit dem Kehrwert multipliziert.
  not-inverted: Der Kehrwert wurde nicht gebildet.
  wrong-one-inverted: Kehrwert vom falschen Bruch gebildet.
task_name: {calculate: Rechnen, mistake: Fehler finden}
level_help:
  starter: kein Übertrag; die Reihen 2, 5 und 10
  easy: ein Übertrag; die übrigen Reihen
  medium: mehrere Überträge; mehrstellig mal einstellig; Einmaleins mit Rest
  hard: ein Übertrag löst den nächsten aus; Entbündeln über eine Null; zwei mehrstellige Faktoren; Teilen über das Einmaleins hinaus
  expert: eine Zahl der Aufgabe fehlt
measure:
  carries: {one: 1 Übertrag, other: "{count} Überträge"}
  borrows: {one: 1 Übertrag, other: "{count} Überträge"}
  both: {one: 1 Übertrag, other: "{count} Überträge"}
option:
  operation: Rechenarten
  form: Form
  left: Erste Zahl
  right: Zweite Zahl
  result: Ergebnis
  max: Größte Zahl
  tables: Einmaleinsreihen
  terms: Zahlen je Aufgabe
  carries: Überträge
  multiple_of: Vielfache von
  doubles: Gleiche Zahlen erlauben
  make_ten: Genau zehn ist kein Übertrag
  remainder: Rest
  short_division: Kurze Division
  round_to: Quotienten runden auf
  carry_position: Ort der Überträge
  subtraction_method: Subtraktionsverfahren
  blank: Gesuchte Zahl
  decimals: Nachkommastellen
  fractions: Brüche
  denominators: Nenner
  reduce: Kürzen verlangen
  working: Zeilen für den Rechenweg
  negatives: Negative Zahlen
  across: Spalten der Tabelle
  down: Zeilen der Tabelle
choice:
  form: {line: in einer Zeile, stack: untereinander, column: schriftlich, grid: als Tabelle}
  remainder: {none: nie, some: immer, mixed: gemischt}
  blank: {result: das Ergebnis, left: die erste Zahl, right: die zweite Zahl, operand: die erste oder zweite Zahl, any: beliebig}
  carry_position: {above: über den Zahlen, below: unter dem Ergebnis}
  subtraction_method: {regroup: Entbündeln, add-on: Ergänzen}
  fractions: {like: gleichnamig, unlike: ungleichnamig}
message:
  clash:
    - "`{setting}` passt nicht zu `{other}`"
    - "Entfernen Sie eine der beiden Angaben, oder verteilen Sie sie auf zwei Abschnitte."
  wrong_form:
    - "`{setting}` passt nicht zu dieser Wahl bei `form`"
    - "Ändern Sie `form`, oder entfernen Sie `{setting}`."
  three_terms:
    - "`terms` kann nur bei Plus und Minus 3 oder 4 sein"
    - "Wählen Sie 2, oder ändern Sie `operation`."
  tables_need_operation:
    - "`tables` gilt nur für Mal und Geteilt"
    - "Ergänzen Sie eines davon bei `operation`, oder entfernen Sie `tables`."
  needs_division:
    - "`{setting}` gilt nur für Geteilt"
    - "Ergänzen Sie Geteilt bei `operation`, oder entfernen Sie `{setting}`."
  above_max:
    - "`{setting}` beginnt bei {least}, aber `max` ist {most}"
    - "Senken Sie `{setting}`, oder erhöhen Sie `max`."
  beyond_grade:
    - "diese Stufe braucht größere Zahlen, als Klasse {grade} kennt"
    - "Wählen Sie eine leichtere Stufe oder eine höhere Klasse, oder erlauben Sie größere Zahlen mit `max`."
  beyond_grade_tables:
    - "diese Stufe geht über das Einmaleins hinaus und damit zu weit für Klasse {grade}"
    - "Wählen Sie eine leichtere Stufe oder eine höhere Klasse, oder geben Sie die Zahlen mit `left` und `right` an."
  beyond_tables:
    - "diese Stufe geht über die Reihen aus `tables` hinaus"
    - "Wählen Sie eine leichtere Stufe, entfernen Sie `tables`, oder geben Sie die andere Zahl mit `right` an (beim Teilen mit `result`)."
  always_negative:
    - "`left` ({left}) minus `right` ({right}) ist immer kleiner als null"
    - "Erhöhen Sie `left`, senken Sie `right`, oder schalten Sie `negatives` ein."
  divides_by_zero:
    - durch 0 kann man nicht teilen
    - Wählen Sie einen anderen Teiler als 0.
  wrong_bound:
    - "`{setting}` reicht bis {value}, was `{other}` nicht erlaubt"
    - Ändern Sie den Bereich, oder entfernen Sie `{other}`.
  too_many_places:
    - "`{setting}` hat mehr als {most} Nachkommastellen"
    - Runden Sie auf {most} Stellen.
  expert_needs_blank:
    - "auf der Stufe Experte fehlt eine Zahl der Aufgabe, was diese Wahl bei `{setting}` nicht erlaubt"
    - "Wählen Sie eine Stufe bis schwer, oder ändern Sie `{setting}`."
  blank_is_expert:
    - "eine Platzhalteraufgabe hat immer die Stufe Experte"
    - "Entfernen Sie die Stufe und steuern Sie mit `carries`, `tables` oder `max`. Oder entfernen Sie `blank`."
  not_in_columns:
    - "schriftlich gibt es keine Brüche oder negativen Zahlen, und mehr als zwei Zahlen nur beim Addieren"
    - "Stellen Sie `form` auf Aufgaben in einer Zeile um."
  not_in_a_stack:
    - "untereinander gibt es keine Brüche und kein Runden, und das Ergebnis steht am Ende"
    - "Stellen Sie `form` auf Aufgaben in einer Zeile um."
  several_drills:
    - "dieser Text enthält mehrere Aufgaben"
    - "Machen Sie jede zu einem eigenen Eintrag der Liste. Lassen Sie im Browser eine Leerzeile dazwischen."
  unreadable:
    - "`{value}` lässt sich nicht als Aufgabe lesen"
    - "Schreiben Sie etwa `7 + _ = 12`, `6 * 7 = _` oder `17 : 5 = _ Rest _`."
  equal_fractions:
    - 'Das Rechentraining kann `{value}` nicht als zwei Brüche drucken'
    - 'Nehmen Sie einen Abschnitt mit `fraction`. Setzen Sie für eine Division Leerzeichen um `/`.'
  only_on_a_line:
    - 'Diese Aufgabe lässt sich schriftlich nicht so drucken, wie sie eingegeben wurde'
    - 'Schreiben Sie das Ergebnis ans Ende und lassen Sie Endnullen weg, oder ändern Sie `form`.'
  remainder_first:
    - 'Bei einer Division mit Rest steht das Ergebnis am Ende'
    - 'Schreiben Sie `17 / 5 = _ R _`.'
  term_count:
    - eine Aufgabe hat zwei Zahlen, mit + und - bis zu vier
    - Schreiben Sie etwa `7 + _ = 12` oder `9 - 4 + 2 = _`.
  odd_grid:
    - eine Tabelle hat ein Rechenzeichen und oben wie links 1 bis {most} Zahlen, die keine Brüche sind
    - "Schreiben Sie das Zeichen und die oberen Zahlen, dann jede linke Zahl: `+ 1 2 3; 4; 5`."
  odd_remainder:
    - einen Rest gibt es nur beim Teilen mit ganzem Ergebnis, ohne Brüche und negative Zahlen
    - Entfernen Sie den Rest, oder ändern Sie die Zahlen.
  odd_rounding:
    - runden lässt sich nur ein Quotient am Ende der Aufgabe, ohne Brüche und negative Zahlen
    - Schreiben Sie etwa `7 / 3 = _`, oder entfernen Sie `round_to`.
  two_notations:
    - diese Aufgabe enthält eine Dezimalzahl und einen Bruch
    - Schreiben Sie alle Zahlen auf eine Art. Setzen Sie zum Teilen Leerzeichen um `/`.
  too_long:
    - eine Zahl dieser Aufgabe ist zu lang
    - Bleiben Sie bei höchstens {limit} und {places} Nachkommastellen.
  no_blank:
    - diese Aufgabe hat keine Lücke
    - Schreiben Sie `_` für die gesuchte Zahl.
  one_blank:
    - diese Aufgabe hat zu viele Lücken
    - Lassen Sie eine Lücke, oder nur Ergebnis und Rest.
  any_number:
    - diese Aufgabe hat mehrere Lösungen, weil wegen der 0 viele Zahlen passen
    - Ändern Sie die 0, oder fragen Sie nach einer anderen Zahl.
  no_answer:
    - "diese Aufgabe hat keine Lösung"
    - "Prüfen Sie die Zahlen und Rechenzeichen."
  untrue:
    - "die beiden Seiten dieser Aufgabe sind nicht gleich"
    - "Prüfen Sie die Zahlen, und schreiben Sie `_` für die gesuchte Zahl."
  large_remainder:
    - "der Rest dieser Aufgabe ist zu groß"
    - "Ein Rest muss kleiner als der Teiler sein."
  wrong_kind:
    - "diese Aufgabe hat in ihrem Zahlenbereich keine Lösung: Sie braucht {value}"
    - Ändern Sie eine Zahl, oder erlauben Sie diese mit `decimals`, `fractions` oder `negatives`.
  leaves_remainder:
    - "diese Division geht nicht auf: Sie ergibt {value}"
    - Schreiben Sie `= _ Rest _` für einen Rest, oder setzen Sie `decimals` oder `fractions`.
  mistake_in_grid:
    - "eine Rechentabelle lässt sich nicht mit einem Fehler drucken"
    - "Ändern Sie `form`, oder entfernen Sie `task`."
  no_room_for_mistake:
    - "in den Aufgaben, die diese Angaben erlauben, lässt sich kein typischer Fehler machen"
    - "Erlauben Sie mehr Zahlen (`left`, `right`, `result`, `max`), ändern Sie die Stufe oder `operation`, oder entfernen Sie `task`."
  unfinished:
    - "eine Aufgabe zum Prüfen ist eine Rechnung ohne Lücke, mit dem Ergebnis am Ende"
    - "Schreiben Sie sie mit dem Ergebnis des Kindes, etwa `52 - 38 = 26` oder `17 : 5 = 2 Rest 7`."
  unusual_mistake:
    - "kein einzelner typischer Fehler führt zu diesem Ergebnis, daher lassen sich Rechenweg und Fehler nicht angeben"
    - "Schreiben Sie das richtige Ergebnis, {right}, oder ein typisches falsches: {wrong}."
  no_usual_mistake:
    - "dieses Ergebnis ist falsch, aber für diese Rechnung ist kein typischer Fehler bekannt"
    - "Schreiben Sie das richtige Ergebnis, {right}, oder ändern Sie die Zahlen."
skill:
  grid: "Tabelle"
  three-terms: "drei Zahlen"
  four-terms: "vier Zahlen"
  missing-addend: "Platzhalter"
  missing-minuend: "Platzhalter vorn"
  missing-subtrahend: "Platzhalter hinten"
  missing-factor: "Platzhalter"
  missing-dividend: "Platzhalter vorn"
  missing-divisor: "Platzhalter hinten"
  negatives: "negative Zahlen"
  rounded-quotient: "gerundetes Ergebnis"
  decimal-remainder: "Kommazahlen mit Rest"
  within-n: "unter {count}"
  bonds-of-n: "Zerlegungen der {count}"
  bridge-ten: "Zehnerübergang"
  no-carry: "ohne Übertrag"
  one-carry: "ein Übertrag"
  several-carries: "mehrere Überträge"
  carry-causes-carry: "Übertrag durch Übertrag"
  no-borrow: "ohne Übertrag"
  one-borrow: "ein Übertrag"
  several-borrows: "mehrere Überträge"
  borrow-across-zero: "Übertrag über eine Null"
  "n": "{count}er-Reihe"
  by-long-number: "mit mehrstelliger Zahl"
  by-one-digit-carrying: "einstellig, mit Übertrag"
  by-one-digit: "einstellig"
  remainder: "mit Rest"
  zero-in-quotient: "Null im Ergebnis"
  decimals: "Kommazahlen"
  decimals-unequal-places: "ungleich lange Kommazahlen"
  by-decimal: "mit einer Kommazahl"
  decimal-by-whole: "Kommazahl und ganze Zahl"
  fractions-across-a-whole: "Brüche über ein Ganzes"
  like-fractions: "gleichnamige Brüche"
  unlike-fractions: "ungleichnamige Brüche"
  like-mixed-numbers: "gleichnamige gemischte Zahlen"
  unlike-mixed-numbers: "ungleichnamige gemischte Zahlen"
  mixed-numbers: "gemischte Zahlen"
  fraction-and-whole: "Bruch und ganze Zahl"
  fractions: "Brüche"
