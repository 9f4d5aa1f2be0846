name: Zahlenstrahl
summary: Zahlen am Zahlenstrahl ablesen und eintragen, und in Sprüngen plus und minus rechnen.
title: {read: Zahlen am Zahlenstrahl, mark: Wo liegt die Zahl?, jump: Rechnen in Sprüngen}
task:
  read: Auf welche Zahlen zeigen die Pfeile? Trage sie ein.
  read_fractions: Auf welche Brüche zeigen die Pfeile? Trage sie ein.
  read_some_fractions: Trage die Zahlen an den Pfeilen ein. In hohe Kästchen gehören Brüche.
  mark: Verbinde jede Zahl mit ihrer Stelle am Zahlenstrahl.
  jump: Rechne in Sprüngen. Fülle die Kästchen aus.
tick: {one: "{number}: 1 Schritt von links", other: "{number}: {count} Schritte von links"}
why:
  step: Jeder Schritt ist {step}.
  parts: "Von {start} bis {end} sind es {count} Schritte, also je {step}."
  forward: {one: "Von {start} einen Schritt vor: {end}.", other: "Von {start} aus {count} Schritte vor: {end}."}
  back: {one: "Von {start} einen Schritt zurück: {end}.", other: "Von {start} aus {count} Schritte zurück: {end}."}
  split: Zerlege {by} und beginne mit dem größten Sprung.
  bridge: Springe erst bis {stop}, dann noch {rest} weiter.
skill:
  read: &points
    ones: Einerschritte
    powers-of-ten: Zehner, Hunderter und mehr
    other-steps: Zweier, Fünfer und andere Schritte
    decimals: Kommazahlen
    fractions: Brüche
    negatives: negative Zahlen
  mark: *points
  jump:
    count-on: vorwärts zählen
    count-back: rückwärts zählen
    by-places: ein Sprung je Stelle
    bridging: über eine glatte Zahl
    decimals: Kommazahlen
    fractions: Brüche
    negatives: negative Zahlen
task_name: {read: Zahlen ablesen, mark: Zahlen zuordnen, jump: In Sprüngen rechnen}
level_help:
  starter: alle übrigen Striche sind beschriftet; die Sprünge sind eingezeichnet
  easy: mit der 0, in Einern, Zehnern oder Zehnteln; das Kind zeichnet die Sprünge
  medium: ein Ausschnitt, oder Brüche über 1; ein Rechenstrich mit Sprüngen
  hard: Schritte wie 2, 5 oder 0,2, oder Brüche fern der 0; ein leerer Rechenstrich
option: {numbers: Zahlenarten, max: Größte Zahl, step: Abstand der Striche, operation: Rechenarten}
choice:
  numbers: {whole: natürliche Zahlen, decimals: Kommazahlen, fractions: Brüche, negatives: negative Zahlen}
message:
  uneven:
    - Von `low` hinauf bis `high` müssen es 2 bis {limit} ganze Schritte sein
    - Ändern Sie ein Ende oder den Schritt, etwa `low=0 high=100 step=10 at=30,70`.
  two_notations:
    - Brüche und Kommazahlen stehen auf einem Strahl
    - Schreiben Sie alle Zahlen als Brüche oder alle als Kommazahlen.
  odd_labels:
    - Die Beschriftung wäre ungleichmäßig oder zu eng
    - Setzen Sie `labels` auf einen größeren Teiler von {count}, oder lassen Sie es weg, um nur die Enden zu beschriften.
  off_the_ticks:
    - "{value} liegt auf keinem Strich oder steht doppelt da"
    - Nennen Sie verschiedene Zahlen von `low` bis `high`, die auf Strichen liegen, getrennt durch Komma und Leerzeichen.
  too_few_labels:
    - Die Pfeile verdecken so viele Zahlen, dass sich der Strahl nicht ablesen lässt
    - Lassen Sie zwei beschriftete Striche ohne Pfeil, oder beschriften Sie mit `labels` mehr Striche.
  beyond_limits:
    - Die Rechnung geht über {limit} hinaus, oder ihre Brüche brauchen einen Nenner über {finest}
    - Nehmen Sie kleinere Zahlen oder einfachere Brüche.
  too_many_hops:
    - Der Sprung ist länger als {limit} Striche
    - Nehmen Sie einen kürzeren Sprung, oder ergänzen Sie `line=empty`.
  too_many_jumps:
    - Der Rechenstrich hat Platz für {limit} Sprünge, einen je Stelle
    - Geben Sie `by` höchstens {limit} Ziffern, die nicht 0 sind.
