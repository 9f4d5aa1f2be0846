name: Zauberquadrate
summary: Jede Zeile, Spalte und Diagonale hat dieselbe Summe.
rule: Jede Zeile, Spalte und Diagonale hat dieselbe Summe.
rule_if_mended: Jede Zeile, Spalte und Diagonale soll dieselbe Summe haben.
centre_rule: "Tipp für 3 × 3:|Die Summe|ist 3 · Mitte."
task:
  fill: Fülle die Lücken.
  arrange: Verwende jede Zahl einmal und finde eine der 8 Lösungen.
  mistake: In jedem Quadrat ist eine Zahl falsch. Streiche sie durch und schreibe die richtige auf.
task_name: {fill: Lücken füllen, arrange: Neun Zahlen anordnen, mistake: Fehler finden}
mended: Richtige Zahl
error: {swap: Zahlendreher, over: "um {by} zu groß", under: "um {by} zu klein"}
total: Summe
once_each: Jede einmal
all_eight: "Alle 8 Lösungen:"
comma: "; "
picture: {rows: Zeilen, columns: Spalten, diagonals: Diagonalen}
line: {row: "Zeile {number}", column: "Spalte {number}", falling: Diagonale ↘, rising: Diagonale ↙}
step:
  numbers: "Zahlen: {numbers}"
  total: Summe {total}
  line: "{line}: {sum}"
  full_line: "Summe aus {line}: {sum}"
  number_sum: "Zusammen: {sum}"
  share: "Summe jeder Zeile: {sum}"
  centre: "Mitte: {sum}"
  from_centre: "Summe aus der Mitte: {sum}"
  opposite: "Die Mitte liegt genau zwischen zwei Zahlen, die sich gegenüberstehen: {sum}"
  corner: "Eine Ecke liegt genau zwischen den beiden fernen Randzahlen: {sum}"
  crossing: "{line} und {other} teilen sich eine Lücke, also ist ihr Rest gleich: {sum}"
  pairs: "Freie Zahlen, die passen: {pairs}."
  fails: Mit {guess} kommt {line} nicht auf {total}.
  fails_later: Mit {guess} kommt später {line} nicht auf {total}.
  so: Also ist {first} und {second}.
  search: Probiere hier der Reihe nach Zahlen aus. Nur mit {sum} geht das Quadrat auf.
  edge: "Die {least} passt nur in zwei Reihen: {first} und {second}. Eine Ecke liegt in drei, also kommt die {least} in die Mitte einer Seite."
  beside: Daneben stehen {first} und {second}.
  most: Die meisten Reihen ergeben {total}.
  miss: "Diese ergeben {sum} statt {total}: {lines}."
  cross: Sie kreuzen sich bei {wrong}.
  mend: "Richtig: {sum}"
level_help:
  starter: die Summe ist gegeben; wenige Lücken, jede allein in einer Reihe
  easy: die Summe ist gegeben; mehr Lücken, Reihe für Reihe
  medium: die Summe fehlt, eine volle Reihe verrät sie
  hard: die Summe folgt aus den gegebenen Zahlen, oder ein 3 × 3 braucht die Regel der Mitte
  expert: ab 4 × 4; die gegebenen Zahlen werden in einer Reihe mit zwei Lücken ausprobiert
measure:
  technique:
    line: Reihe für Reihe
    full_line: Summe aus einer vollen Reihe
    number_sum: Summe aus den Zahlen
    centre: Regel der Mitte
    opposite: Gegenfelder
    crossing: gekreuzte Reihen
    corner: Regel der Ecken
    trial: Paare probieren
    search: langes Probieren
  failing: "{count} Reihen stimmen nicht"
option:
  size: Felder pro Seite
  numbers: Zahlen
  start: Erste Zahl der Folge
  step: Schritt der Folge
  total: Summe einer Reihe
  min: Kleinste Zahl
  max: Größte Zahl
  blanks: Lücken
  tell: Angabe am Quadrat
  decimals: Nachkommastellen
  negatives: Negative Zahlen
choice:
  tell: {total: die Summe, numbers: die Zahlen, both: beides, neither: keine}
message:
  cell: ["Zeile {row}, Spalte {column}", ""]
  row: ["Zeile {number}", ""]
  column: ["Spalte {number}", ""]
  falling: [die Diagonale von links oben, ""]
  rising: [die Diagonale von rechts oben, ""]
  level: ["`{first}`", ""]
  levels: ["`{first}` bis `{last}`", ""]
  any_count: ["{some} oder {last}", ""]
  not_decimal:
    - "{value} kann nicht in einem Zauberquadrat stehen"
    - Verwenden Sie ganze Zahlen oder bis zu drei Nachkommastellen, innerhalb von ±{limit}.
  zero_step:
    - "`step` muss größer als 0 sein"
    - Wählen Sie einen Schritt wie 1, 5 oder 0.1.
  number_count:
    - das Quadrat braucht {needed} verschiedene Zahlen, nicht {found}
    - "Geben Sie für jedes Feld eine an, etwa `1-9` oder `2-18` mit `step` 2. Die Größe der Zahlen begrenzt `max`."
  uneven_run:
    - mit diesem Schritt wird das Ende von {numbers} nicht getroffen
    - Ändern Sie `step` oder die letzte Zahl.
  more_places:
    - eine Zahl hat {places} Nachkommastellen, mehr als `decimals` erlaubt
    - Erhöhen oder entfernen Sie `decimals`.
  negative_bound:
    - eine Zahl liegt unter null, aber `negatives` ist ausgeschaltet
    - Erhöhen Sie die Zahl oder entfernen Sie `negatives`.
  past_limit:
    - diese Zahlen und ihre Summe {total} halten `{setting}` nicht ein
    - Entfernen Sie `{setting}` oder ändern Sie `numbers`.
  no_run:
    - keine Zahlenfolge passt zugleich zu `start`, `step`, `total`, `min` und `max`
    - Entfernen Sie eine der Angaben. Die Summe ist die Größe mal die Mitte der Folge.
  one_value:
    - ein eingegebenes Quadrat braucht für `{setting}` einen Wert, keinen Bereich und keine Liste
    - Geben Sie eine Zahl an oder lassen Sie die Angabe weg.
  uneven_sum:
    - die Zahlen ergeben zusammen {sum}, was sich nicht gleichmäßig auf {size} Zeilen verteilen lässt
    - Ändern Sie eine Zahl oder nehmen Sie eine Folge wie `1-9`.
  other_total:
    - mit diesen Zahlen hat jede Reihe die Summe {total}
    - Setzen Sie `total` auf {total} oder entfernen Sie es.
  no_square:
    - diese Zahlen ergeben kein Zauberquadrat
    - Nehmen Sie Zahlen mit gleichem Abstand, etwa `2-10` oder `[5, 10, 15, …]`.
  none_found:
    - eine lange Suche fand kein Zauberquadrat aus diesen Zahlen
    - Nehmen Sie Zahlen mit gleichem Abstand oder geben Sie Ihr Quadrat unter `given` ein.
  not_arrange:
    - die Aufgabe `arrange` ist ein leeres 3 × 3-Quadrat mit neun gegebenen Zahlen
    - "Wählen Sie Größe 3 mit `numbers` und ohne gefüllte Felder, oder die Aufgabe `fill`."
  small_expert:
    - für ein 3 × 3-Quadrat gibt es die Stufe `expert` nicht
    - Wählen Sie 4 × 4 oder 5 × 5, oder eine Stufe bis `hard`.
  tell_clash:
    - "mit dieser Wahl für `tell` und den übrigen Einstellungen hat kein {size} × {size}-Quadrat die Stufe {level}"
    - Entfernen Sie `tell` oder wählen Sie eine andere Stufe.
  blank_count:
    - ein {size} × {size}-Quadrat hat {fewest} bis {most} Lücken auf der Stufe {level}
    - Ändern Sie `blanks`, die Größe oder die Stufe.
  total_too_small:
    - ein {size} × {size}-Quadrat aus Zahlen ab {min} hat mindestens die Summe {least}, was `{setting}` nicht erlaubt
    - Erhöhen Sie `{setting}` oder senken Sie `min` oder die Größe. Ohne `total` begrenzt `max` auch die Summe.
  not_thirds:
    - die Summe eines 3 × 3-Quadrats ist das Dreifache der Mitte, diese ist aber nicht durch 3 teilbar
    - Wählen Sie ein Vielfaches von 3 oder ein größeres Quadrat.
  too_narrow:
    - kein {size} × {size}-Quadrat aus verschiedenen Zahlen von {min} bis {max} hat eine solche Summe
    - Erhöhen Sie `max`, senken Sie `min` oder ändern Sie `total`.
  row_count:
    - ein Zauberquadrat hat 3 bis 5 Zeilen, dieses hat {rows}
    - "Trennen Sie die Zeilen mit `;` oder einem Zeilenwechsel, wie in `8 1 6; _ 5 _; _ _ _`."
  ragged:
    - bei {size} Zeilen braucht jede {size} Felder, Zeile {row} hat {found}
    - Trennen Sie die Felder mit Leerzeichen und schreiben Sie `_` für jede Lücke.
  no_blanks:
    - dieses Quadrat hat keine Lücke
    - Schreiben Sie `_` in jedes Feld, das das Kind ausfüllen soll.
  not_listed:
    - "dieses Quadrat hat keine Lösung: {value} kommt doppelt vor oder gehört nicht zu den gegebenen Zahlen"
    - Korrigieren Sie das Feld oder `numbers`.
  line_clash:
    - "dieses Quadrat hat keine Lösung: {line} ergibt {sum} statt {total}"
    - Korrigieren Sie eine Zahl oder machen Sie eine Lücke daraus.
  no_answer:
    - "dieses Quadrat hat keine Lösung: seine Reihen können nicht alle dieselbe Summe haben"
    - Korrigieren Sie eine Zahl oder machen Sie eine Lücke daraus.
  no_arrangement:
    - mit den gegebenen Zahlen lässt sich dieses Quadrat nicht füllen
    - Korrigieren Sie eine Zahl oder machen Sie eine Lücke daraus.
  no_answer_of_kind:
    - dieses Quadrat hat in seinem Zahlbereich keine Lösung
    - Ändern Sie eine Zahl oder erlauben Sie `decimals` oder `negatives`.
  wrong_kind:
    - "dieses Quadrat hat in seinem Zahlbereich keine Lösung: in {cell} stünde {value}"
    - Ändern Sie eine Zahl oder erlauben Sie `decimals` oder `negatives`.
  several_answers:
    - dieses Quadrat hat mehr als eine Lösung
    - Geben Sie eine weitere Zahl vor, etwa in {cell}, oder verraten Sie mehr mit `total` oder `numbers`.
  rests_on_kind:
    - dieses Quadrat ist nur ohne negative Zahlen eindeutig, und das steht nicht auf dem Blatt
    - Geben Sie eine weitere Zahl vor oder nennen Sie die Zahlen mit `numbers`.
  too_open:
    - eine lange Suche konnte nicht klären, wie viele Lösungen dieses Quadrat hat
    - Geben Sie ein paar Zahlen mehr vor.
  mistake_listed:
    - Die Aufgabe `mistake` nennt die Zahlen nicht, denn die Liste würde die fehlende verraten
    - Setzen Sie `tell` auf `total` oder `neither`, oder entfernen Sie es.
  mistake_blank:
    - Ein Quadrat für die Aufgabe `mistake` hat keine Lücke
    - "Tippen Sie alle Zahlen, eine davon falsch, etwa `8 1 6; 3 5 7; 4 9 3`."
  no_mistake:
    - Dieses Quadrat enthält keinen Fehler
    - Ändern Sie eine seiner Zahlen.
  no_mend:
    - Dieses Quadrat lässt sich nicht mit einer einzigen Änderung berichtigen
    - Gehen Sie von einem Zauberquadrat mit der richtigen Summe aus, und ändern Sie ein Feld.
skill:
  line: "Reihe für Reihe"
  full-line: "Summe aus einer vollen Reihe"
  number-sum: "Summe aus den Zahlen"
  centre: "die Mitte"
  opposite: "gegenüberliegende Felder"
  crossing: "sich kreuzende Reihen"
  corner: "die Eckenregel"
  trial: "Paare probieren"
  search: "langes Probieren"
  total-found: "Summe unbekannt"
  total-told: "Summe bekannt"
