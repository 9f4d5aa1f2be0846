name: Zahlen vergleichen
summary: Natürliche Zahlen, Dezimalzahlen, Brüche, negative Zahlen und Mengen vergleichen und ordnen.
title: {sign: Zahlen vergleichen, greater: "Welche Zahl ist größer?", groups: Mehr und weniger, order: Zahlen ordnen}
heading: {more: "Wo sind mehr?", fewer: "Wo sind weniger?"}
task:
  sign: "Setze ein: <, > oder =."
  greater: Kreise die größere Zahl ein.
  groups:
    more: Wo sind mehr? Kreise ein. Gleich viele? Kreise beide ein.
    fewer: Wo sind weniger? Kreise ein. Gleich viele? Kreise beide ein.
    either: Mehr oder weniger? Lies und kreise ein. Gleich viele? Kreise beide ein.
  order:
    smallest: Ordne die Zahlen. Beginne mit der kleinsten.
    greatest: Ordne die Zahlen. Beginne mit der größten.
    either: Ordne die Zahlen nach der Größe.
from: {smallest: die kleinste zuerst, greatest: die größte zuerst}
value: {first: die erste, second: die zweite, both: beide, more: mehr, fewer: weniger}
row: {first: oben, second: unten}
side: {first: links, second: rechts}
why:
  small-numbers: Die Zahl, die beim Zählen später kommt, ist größer.
  more-digits: Die Zahl mit mehr Stellen ist größer.
  same-number: Alle Ziffern sind gleich.
  digits: Von links unterscheiden sich zuerst die Ziffern {first} und {second}.
  from_the_left: Vergleiche Stelle für Stelle. Beginne mit der höchsten.
  places: "Ergänze Nullen am Ende:"
  as_decimals: "Schreibe als Dezimalzahlen:"
  common: "Bringe auf denselben Nenner:"
  like-denominators: Die Nenner sind gleich. Vergleiche die Zähler.
  like-numerators: Je größer der Nenner, desto kleiner jedes Teil.
  opposite-signs: Eine negative Zahl ist kleiner als 0 und jede positive Zahl.
  both-negative: Je weiter eine Zahl links von 0 liegt, desto kleiner ist sie.
  match: Verbinde immer zwei.
  count: Zähle beide Mengen.
  counts: Es sind {first} und {second}.
skill:
  sign: &pairs
    small-numbers: Zahlen unter 10
    more-digits: verschieden viele Stellen
    first-digit: die erste Ziffer entscheidet
    same-places: gleich viele Nachkommastellen
    like-denominators: gleiche Nenner
    opposite-signs: eine negative Zahl
    same-number: dieselbe Zahl
    later-digit: eine spätere Ziffer entscheidet
    different-places: verschieden viele Nachkommastellen
    last-zero: eine Endnull
    like-numerators: gleiche Zähler
    both-negative: zwei negative Zahlen
    same-digits: vertauschte Ziffern
    longer-is-smaller: die längere Zahl ist kleiner
    unlike-fractions: verschiedene Nenner
    fraction-and-decimal: Bruch und Dezimalzahl
    negative-parts: negative Brüche und Dezimalzahlen
  greater: *pairs
  order: *pairs
  groups: {matched-rows: gleichmäßige Reihen, spread-out: eine Reihe ist gedehnt, scattered: verstreut}
task_name: {sign: "<, > oder = einsetzen", greater: Die größere Zahl einkreisen, groups: Mengen vergleichen, order: Zahlen ordnen}
level_help:
  starter: ein Bild zeigt beide Zahlen
  easy: der erste Blick entscheidet
  medium: eine spätere Ziffer, gleiche Zähler oder zwei negative Zahlen
  hard: ähnliche Zahlen wie 4305 und 4350 oder 0,5 und 0,45; ungleichnamige Brüche
option:
  numbers: Zahlenarten
  max: Größte Zahl
  decimals: Nachkommastellen
  cards: Anzahl der Zahlen
  start: Beginnen mit
  ask: Einkreisen
choice:
  numbers: {whole: Natürliche Zahlen, decimals: Dezimalzahlen, fractions: Brüche, negatives: Negative Zahlen}
  start: {smallest: Der kleinsten, greatest: Der größten}
  ask: {more: Mehr, fewer: Weniger}
message:
  no_picture:
    - zu diesen Zahlen gibt es kein Bild
    - Lassen Sie das Bild weg oder nehmen Sie ganze Zahlen von -10 bis 10 oder 0 bis 99 oder Dezimalzahlen und Brüche bis 1 mit höchstens 12 Teilen.
  equal_numbers:
    - "{first} und {second} sind gleich groß, also kommt keine zuerst"
    - Ändern Sie eine der Zahlen oder vergleichen Sie mit einem Zeichen, etwa `{first} _ {second}`.
  too_few:
    - zum Ordnen braucht es mindestens {least} Zahlen
    - Ergänzen Sie Zahlen oder vergleichen Sie zwei mit einem Zeichen, etwa `4305 _ 4350`.
  two_groups:
    - es müssen zwei Mengen sein
    - Geben Sie etwa `counts=5,7 pictures=rabbit,carrot` ein.
