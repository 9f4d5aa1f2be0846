name: Sachaufgaben
summary: Rechengeschichten zu allen vier Rechenarten, mit einem oder zwei Schritten und mit Größen.
stories_in: de
title: {add: Sachaufgaben mit Plus und Minus, multiply: Sachaufgaben mit Mal und Geteilt, steps: Sachaufgaben mit zwei Schritten, measures: Sachaufgaben mit Größen}
task:
  plain: Lies genau, rechne und antworte.
  bars: Lies genau und sieh dir die Streifen an. Rechne und antworte.
  signs_all: Lies genau. Schreibe die Zahl mit ihrem Vorzeichen.
  signs_some: Lies genau und antworte. Rechne, wo eine Zeile dafür steht.
line: {equation: Rechnung, answer: Ergebnis, sentence: Antwortsatz}
any_sentence: ein ganzer Satz mit „{answer}“
bar: {groups: "insgesamt {count} gleiche Teile", times: "insgesamt {count}-mal so lang", unknown: "?"}
remainder: "{quotient} Rest {rest}"
brief: "{answer} ({equation})"
own: eigene Aufgabe
story_says: "Zur Geschichte passt: {equation}"
first: "Zuerst: {step}"
then: "Dann: {step}"
untold:
  plain: "Finde die fehlende Zahl: {equation}"
  round_up: "Runde das Ergebnis auf eine ganze Zahl auf: {equation}"
  round_down: "Runde das Ergebnis auf eine ganze Zahl ab: {equation}"
  remainder: "Gib nur den Rest an: {equation}"
why:
  join: Gesucht ist das Ganze, also rechne plus.
  remove: Ein Teil kommt weg, also rechne minus.
  part: Das Ganze und ein Teil sind bekannt. Ziehe den Teil ab.
  undo_gain: Vorher waren es weniger. Ziehe ab, was dazugekommen ist.
  undo_loss: Vorher war es mehr. Rechne dazu, was weggekommen ist.
  halves: Beide Teile sind gleich groß. Welche Zahl musst du verdoppeln?
  difference: Für den Unterschied ziehst du die kleinere Zahl von der größeren ab.
  bigger: Gesucht ist die größere Zahl. Rechne den Unterschied dazu.
  smaller: Gesucht ist die kleinere Zahl. Ziehe den Unterschied ab.
  groups: Es ist jedes Mal gleich viel, also rechne mal.
  share: Das Ganze wird gleichmäßig verteilt, also rechne geteilt.
  measure: Wie oft passt das eine in das andere? Rechne geteilt.
  times: Gesucht ist ein Vielfaches, also rechne mal.
  times_back: Das Vielfache ist schon bekannt, also rechne geteilt.
  up: Auch der Rest braucht Platz. Deshalb kommt 1 dazu.
  down: Der Rest reicht nicht noch einmal. Er zählt nicht mit.
  rest: Gefragt ist, was übrig bleibt. Das ist der Rest.
  in_order: Rechne der Reihe nach, wie es die Geschichte erzählt.
  parts_first: Ziehe beide bekannten Teile vom Ganzen ab.
  other_first: Rechne zuerst die andere Anzahl aus.
  groups_first: Rechne zuerst die Malaufgabe.
  dividend_first: Rechne zuerst aus, wie viel geteilt wird.
  convert: Wandle zuerst in die kleinere Einheit um.
  fraction: Für einen Bruchteil multiplizierst du mit dem Bruch.
  per_unit: Multipliziere das Gewicht einer Einheit mit der Menge.
  one_unit: Gesucht ist das Gewicht einer Einheit. Teile durch die Menge.
  part_first: Berechne zuerst den Anteil und ziehe ihn vom Ganzen ab.
  percent: Multipliziere den Grundwert mit dem Prozentsatz als Dezimalzahl.
  rate: Teile den Prozentwert durch den Grundwert und multipliziere mit 100.
  whole: Teile den Prozentwert durch den Prozentsatz als Dezimalzahl.
  distance: Strecke ist Geschwindigkeit mal Zeit.
  speed: Geschwindigkeit ist Strecke durch Zeit.
  time: Zeit ist Strecke durch Geschwindigkeit.
  zero: Über der Null ist positiv, darunter negativ.
  rise: Der Wert steigt, also addiere.
  fall: Der Wert sinkt, also subtrahiere.
  across: Zähle an der Zahlengeraden vom kleineren bis zum größeren Wert.
task_name: {add: Plus und Minus, multiply: Mal und Geteilt, steps: Zwei Schritte, measures: Größen}
level_help:
  starter: Bilder und ganz wenig Text, bis 10
  easy: das Ergebnis ist gesucht
  medium: die Veränderung oder ein Teil ist gesucht; Vergleichen; Teilen
  hard: der Anfang ist gesucht; „mehr“, obwohl man abzieht; Reste
option: {max: Größte Zahl, situation: Situationen, bars: Streifenbilder, tables: Einmaleinsreihen, about: Thema, numbers: Zahlenarten}
choice:
  about: {time: Zeit, money: Geld, length: Längen, mass: Gewichte, capacity: Hohlmaße, percent: Prozent, speed: Geschwindigkeit, signed: Negative Zahlen}
  numbers: {whole: Natürliche Zahlen, decimals: Dezimalzahlen, fractions: Brüche}
  situation:
    add-result: Dazukommen, Ergebnis gesucht
    add-change: Dazukommen, Veränderung gesucht
    add-start: Dazukommen, Anfang gesucht
    take-result: Wegnehmen, Ergebnis gesucht
    take-change: Wegnehmen, Veränderung gesucht
    take-start: Wegnehmen, Anfang gesucht
    parts-total: Ganzes gesucht
    parts-addend: ein Teil gesucht
    parts-both: beide Teile gesucht
    three-addends: drei Summanden
    difference-more: wie viele mehr
    difference-fewer: wie viele weniger
    bigger-more: Größeres gesucht, mit „mehr“
    bigger-fewer: Größeres gesucht, mit „weniger“
    smaller-fewer: Kleineres gesucht, mit „weniger“
    smaller-more: Kleineres gesucht, mit „mehr“
    groups-product: Vervielfachen
    groups-size: Verteilen
    groups-count: Aufteilen
    array-product: Reihen, Anzahl gesucht
    array-size: Länge der Reihen gesucht
    array-count: Zahl der Reihen gesucht
    times-bigger: Vielfaches gesucht
    times-smaller: Einfaches gesucht
    times-factor: wievielmal so viel
    remainder-up: Rest aufrunden
    remainder-down: Rest weglassen
    remainder-left: Rest gesucht
    add-then-take: erst plus, dann minus
    take-then-add: erst minus, dann plus
    take-twice: zweimal minus
    third-part: der dritte Teil
    compare-then-total: vergleichen und addieren
    groups-then-add: erst mal, dann plus
    groups-then-take: erst mal, dann minus
    take-then-share: abziehen und verteilen
    take-then-group: abziehen und aufteilen
    times-then-total: Vielfaches und Summe
    times-then-gap: Vielfaches und Unterschied
    add-then-round-up: addieren, teilen, aufrunden
    take-then-round-down: abziehen, teilen, abrunden
    pay-for-several: Rückgeld
    convert-then-add: umwandeln und addieren
    convert-then-take: umwandeln und abziehen
    fraction-of: Bruchteil einer Größe
    fraction-left: Rest nach einem Bruchteil
    unit-total: mal Dezimalzahl oder Bruch
    unit-size: auf eine Einheit schließen
    portions-count: in Portionen aufteilen
    percent-part: Prozentwert
    percent-rate: Prozentsatz
    percent-whole: Grundwert
    percent-off: Rabatt
    speed-distance: Strecke gesucht
    speed-rate: Geschwindigkeit gesucht
    speed-time: Zeit gesucht
    above-zero: über null
    below-zero: unter null
    signed-rise: Zunahme
    signed-fall: Abnahme
    signed-gap: Größe der Änderung
message:
  no_equation:
    - eine Sachaufgabe besteht aus dem Text, dann `|` und der Gleichung
    - Schreibe etwa `Mia hat 12 und isst 5. Wie viele bleiben? | 12 - 5 = _`. In [ ] braucht sie Anführungszeichen.
  odd_equation:
    - "`{value}` ist keine lesbare Gleichung"
    - Verwende Zahlen ohne Einheit, + - * /, Klammern, ein = und ein _, etwa `3 * 4 + _ = 20`.
  long_equation:
    - die Gleichung hat mehr als {limit} Zahlen und Zeichen
    - Kürze sie.
  one_blank:
    - die Gleichung hat {found} Lücken, braucht aber genau eine
    - Setze ein _ für die Antwort. Bei einem Rest endet sie auf `= _ round up`, `= _ round down` oder `= _ remainder`.
  any_number:
    - in `{value}` passen viele Zahlen
    - Ändere die 0 darin.
  no_number:
    - in `{value}` passt keine Zahl
    - Prüfe, ob mit 0 multipliziert oder durch 0 geteilt wird.
  too_large:
    - die Zahlen, die Antwort und ihre Nenner dürfen höchstens {limit} sein
    - Verwende einfachere Zahlen.
  not_a_division:
    - "`{ending}` gehört hinter eine Division natürlicher Zahlen über 0"
    - Schreibe etwa `26 / 4 = _ {ending}`.
  other_task:
    - die Aufgabenart {task} hat keine Geschichte zur Situation {value}
    - "Verwende sie in einem Abschnitt mit einer dieser Aufgabenarten: {tasks}."
  name_in_file:
    - in der Geschichtendatei {file} fehlt `{value}` oder ist unbekannt
    - Vergleiche die Datei mit docs/topics/story.md.
  odd_file:
    - "die Geschichtendatei {file} hat einen Fehler bei: {value}"
    - Ein Text nennt jede Zahl außer der Antwort, ein Schauplatz jedes Wort. Siehe docs/topics/story.md.
