name: Folgen und Muster
summary: In Schritten zählen, die Hundertertafel ergänzen, Regeln anwenden und finden, Muster fortsetzen.
title: {count: Zahlenfolgen, chart: Die Hundertertafel, rule: Rechenmaschinen, pattern: Muster}
task:
  count: Trage die fehlenden Zahlen ein.
  chart: Das sind Ausschnitte aus einer Tafel mit zehn Zahlen in jeder Zeile. Trage die fehlenden Zahlen ein.
  rule: Ergänze die Tabellen.
  pattern: Setze die Muster fort.
any_form: Trage die fehlenden Zahlen ein. Bei Brüchen gilt jede gleichwertige Schreibweise.
find_rule: "Finde die Regel: Rechenzeichen und Zahl."
before_after: Trage die Zahl davor und die Zahl danach ein.
repeating: Zeichne die fehlenden Formen.
growing: Jedes Muster wächst immer gleich weiter. Ergänze die Tabelle.
input: Ein
output: Aus
figure: Figur
squares: Quadrate
sticks: Hölzchen
value: {circle: Kreis, triangle: Dreieck, square: Quadrat, heart: Herz}
why:
  steps: {one: "Von {start} bis {end} ist es ein Schritt.", other: "Von {start} bis {end} sind es {count} Schritte."}
  up: Immer plus {by}.
  down: Immer minus {by}.
  multiply: Immer mal {by}.
  divide: Immer geteilt durch {by}.
  around: Davor ist {by} weniger, danach {by} mehr.
  chart: Nach rechts + 1, nach unten + 10.
  found: "Die Regel passt: {sums}"
  undo: "Umkehraufgabe: {sums}"
  unit: "Das wiederholt sich:"
  grows: Jede Figur hat {step} mehr.
skill:
  count:
    on-in-ones: vorwärts zählen
    back-in-ones: rückwärts zählen
    on-in-steps: vorwärts in Schritten
    back-in-steps: rückwärts in Schritten
    before-and-after: Vorgänger und Nachfolger
    decimals: Kommazahlen
    fractions: Brüche
    negatives: negative Zahlen
    ratio: mal oder geteilt
  chart: {full-chart: ganze Tafel, sides: in Zeilen und Spalten, corners: über Eck}
  rule: {one-step: ein Schritt, backwards: rückwärts rechnen, two-steps: zwei Schritte, find-the-rule: die Regel finden}
  pattern:
    unit-of-two: zwei Formen wiederholen sich
    unit-of-three: drei Formen wiederholen sich
    long-unit: vier oder mehr Formen
    gaps: Lücken im Muster
    next-figure: die nächste Figur
    later-figure: eine spätere Figur
    far-figure: eine ferne Figur
task_name: {count: In Schritten zählen, chart: Hundertertafel, rule: Tabellen mit Regel, pattern: Muster aus Formen}
level_help:
  starter: Pfeile zeigen den Schritt
  easy: vorwärts ab einem Vielfachen; neben einer Zahl; Regel mit einem Schritt; zwei Formen
  medium: rückwärts oder ab jeder Zahl; zwei Felder weit; Umkehrung oder zwei Schritte; drei Formen
  hard: keine Nachbarn gegeben, oder mal und geteilt; über Eck; die Regel finden; lange Muster und ferne Figuren
option:
  step: Schritt
  max: Größte Zahl
  direction: Richtung
  numbers: Zahlenarten
  length: Zahlen je Folge
  before_after: Vorgänger und Nachfolger
  full: Ganze Tafel
  operation: Rechenarten
  pattern: Art des Musters
choice:
  direction: {up: vorwärts, down: rückwärts}
  numbers: {whole: natürliche Zahlen, decimals: Kommazahlen, fractions: Brüche, negatives: negative Zahlen}
  pattern: {repeating: wiederholt sich, growing: wächst}
message:
  no_blank:
    - Für das Kind bleibt nichts einzutragen
    - Schreiben Sie `_` für jede Lücke, etwa `5 10 _ 20 _`.
  too_few_shown:
    - Es sind zu wenige Zahlen gegeben, um eine einzige Regel festzulegen
    - Geben Sie mindestens drei mit festem Schritt oder Faktor an, oder eine Zahl und den Schritt, etwa `5 _ _ _ by 5`.
  no_rule:
    - Die Zahlen folgen keiner einzigen Regel
    - Nehmen Sie einen festen Schritt oder Faktor, etwa `5 10 _ 20` oder `3 6 _ 24`. Trennen Sie gemischte Zahlen mit Kommas.
  two_rules:
    - Zwei Regeln passen und ergeben verschiedene Lösungen
    - Geben Sie eine weitere Zahl an, oder am Ende den Schritt, etwa `by 5`.
  other_step:
    - Die Zahlen passen nicht zum angegebenen Schritt
    - Ändern Sie eine Zahl oder den Schritt. Rückwärts hat er ein Minus, etwa `20 _ _ by -5`.
  beyond_limits:
    - Eine fehlende Zahl wäre größer als {limit} oder hätte zu viele Nachkommastellen oder einen zu großen Nenner
    - Nehmen Sie weniger Lücken oder einfachere Zahlen.
  piece_or_chart:
    - Eine Tafel braucht entweder `shown` oder mit `last` eine Zehnerzahl als Ende
    - Schreiben Sie einen Ausschnitt wie `shown=45 hidden=35,44,46` und eine ganze Tafel wie `last=100 hidden=7,23,58`.
  odd_cells:
    - Eine Zahl steht doppelt da, oder sie ist verdeckt und liegt nicht auf der Tafel
    - Nennen Sie jede Zahl einmal. Mit `last` über 120 hat die Tafel nur die letzten 100 Zahlen.
  loose_cells:
    - Eine Lücke hängt mit keiner gegebenen Zahl zusammen, oder der Ausschnitt hat mehr als 12 Zeilen
    - Die Felder müssen sich an einer Seite oder Ecke berühren. Eine Zeile endet bei 10, 20, 30 und so weiter.
  not_a_rule:
    - "„{value}“ ist keine Regel"
    - Schreiben Sie einen oder zwei Schritte mit Zahlen von 1 bis 9999, etwa `+7` oder `*3+2`.
  odd_table:
    - Die Tabelle hat eine Spalte ohne Zahl oder verschieden lange Zeilen
    - Schreiben Sie etwa `inputs=1,2,_ outputs=_,_,12 rule=*3`.
  too_few_pairs:
    - Es sind zu wenige Paare gegeben, um eine einzige Regel festzulegen
    - Geben Sie mindestens drei verschiedene Paare an oder die Regel, etwa `rule=*3`.
  no_table_rule:
    - Keine Regel mit einem Schritt passt zur Tabelle
    - Rechnen Sie mit einer einzigen ganzen Zahl, oder geben Sie die Regel an, etwa `rule=*3+2`.
  other_rule:
    - Ein Paar in der Tabelle passt nicht zur angegebenen Regel
    - Ändern Sie das Paar oder die Regel. Ihre Schritte gelten von links nach rechts.
  not_whole:
    - In eine Lücke käme keine ganze Zahl von 0 bis {limit}
    - Ändern Sie die Zahl in ihrer Spalte oder die Regel.
  no_unit:
    - Die Formen zeigen keinen eindeutigen Teil, der sich wiederholt
    - Zeigen Sie diesen Teil zweimal, etwa `shapes=circle,square,circle,square,_,_`.
  odd_pattern:
    - Ein Muster braucht entweder `shapes` oder `design` und `figure`; nur `columns` hat `height` und `extra`
    - Schreiben Sie etwa `design=boxes figure=10` oder `design=columns height=2 extra=1 figure=6`.
