name: Zahlen zerlegen
summary: Zerlegungen, Zehner- und Zwanzigerfeld, Zahlenhäuser, Zehnerübergang, Aufgabenfamilien, Verdoppeln und Halbieren.
title:
  parts: Zahlen zerlegen
  frame: Zehner- und Zwanzigerfeld
  house: Zahlenhäuser
  bridge: Zehnerübergang
  family: Aufgabenfamilien
  double: Verdoppeln und halbieren
task:
  parts: Zwei Teile ergeben das Ganze. Trage die fehlende Zahl ein.
  frame: Schau dir die Plättchen an. Trage ein.
  house: Jedes Stockwerk ergibt die Zahl im Dach. Trage ein.
  bridge: Zerlege die Zahl und rechne in zwei Schritten.
  family: Drei Zahlen, vier Aufgaben. Trage ein, was fehlt.
  double: Beide Flügel sollen gleich sein. Verdopple oder halbiere.
only:
  double: Beide Flügel sollen gleich sein. Verdopple.
  half: Beide Flügel sollen gleich sein. Halbiere.
draw: {double: Male den zweiten Flügel genauso., half: Verteile die Punkte auf beide Flügel.}
write: {double: Trage die Zahl im leeren Flügel ein., half: Schreibe die Hälfte auf jeden Flügel.}
to_ten: {up: "vor\nzur {ten}", down: "zurück\nzur {ten}"}
and: und
make: sind
find: {double: "verdopple {number}", half: "halbiere {number}"}
why:
  whole: "{left} und {right} ergeben {whole}."
  part: "Ergänze von {known} bis {whole}: {rest}."
  few: "Zähle die Plättchen: {whole}."
  fill: "Zähle die leeren Felder: {rest}."
  floors: Jedes Stockwerk ergibt {whole}.
  in_order: Wird eine Seite um 1 größer, wird die andere um 1 kleiner.
  split: Zerlege {whole} in {left} und {right}.
  sums: "{left} plus {right} ist {whole}. Bilde die Tauschaufgabe und beide Umkehraufgaben."
  products: "{left} mal {right} ist {whole}. Bilde die Tauschaufgabe und beide Umkehraufgaben."
  double: "{half} + {half} = {whole}, also ist {whole} das Doppelte von {half}."
  half: "{half} + {half} = {whole}, also ist {half} die Hälfte von {whole}."
  by_parts: "{tens} + {tens} = {twice_tens} und {ones} + {ones} = {twice_ones}."
skill:
  parts:
    whole: das Ganze
    make-ten: verliebte Zahlen
    part-to-10: ein Teil, bis 10
    ten-and-ones: Zehner und Einer
    part-to-20: ein Teil, bis 20
    part-to-100: ein Teil, bis 100
  frame: {count: wie viele, make-ten: ergänzen bis 10, ten-and-ones: Zehner und Einer, make-twenty: ergänzen bis 20}
  house: {in-order: geordnet, out-of-order: ungeordnet, over-ten: Dachzahl über 10}
  bridge:
    add: plus über die 10
    subtract: minus über die 10
    add-past-20: plus über einen größeren Zehner
    subtract-past-20: minus über einen größeren Zehner
  family: {add-subtract: plus und minus, multiply-divide: mal und geteilt}
  double:
    double: verdoppeln bis 20
    half: halbieren bis 20
    double-by-digits: Zehner und Einer verdoppeln
    half-by-digits: Zehner und Einer halbieren
    double-across-a-ten: verdoppeln mit Übergang
    half-across-a-ten: halbieren mit Übergang
task_name:
  parts: Teile und Ganzes
  frame: Zehner- und Zwanzigerfeld
  house: Zahlenhäuser
  bridge: Zehnerübergang
  family: Aufgabenfamilien
  double: Verdoppeln und halbieren
level_help:
  starter: Plättchen zeigen die Lösung
  easy: Plättchen oder ein Muster helfen
  medium: kleine Zahlen mit weniger Hilfe
  hard: größere Zahlen oder die geringste Hilfe
  expert: Zerlegungen bis 100; Zehnerübergang ohne Hilfe
option:
  max: Größte Zahl
  whole: Das Ganze
  operation: Rechenarten
  method: Rechenweg bei Minus
  facts: Art der Aufgaben
  find: Verdoppeln oder halbieren
choice:
  method: {to-ten: erst bis zum Zehner, from-ten: vom Zehner abziehen}
  find: {double: verdoppeln, half: halbieren}
message:
  two_of_three:
    - Eine Zerlegung hat genau zwei der Angaben `whole`, `left` und `right`
    - Schreiben Sie `whole=7 left=3` oder `left=3 right=4`.
  part_too_large:
    - Der Teil {part} ist größer als das Ganze, {whole}
    - Verringern Sie den Teil, oder erhöhen Sie das Ganze.
  whole_too_large:
    - Das Ganze ist {whole}, und diese Form reicht bis {most}
    - Wählen Sie kleinere Zahlen. Ohne Punkte und Felder darf das Ganze bis 100 reichen.
  frame_full:
    - "{counters} Plättchen füllen das Feld schon"
    - Nehmen Sie weniger Plättchen oder `ask=count`.
  sides_and_floors:
    - "`sides` braucht eine Seite für jedes der {floors} Stockwerke"
    - Schreiben Sie `roof=7 floors=2,5 sides=left,right`, oder lassen Sie `sides` weg.
  no_bridge:
    - "{left} {sign} {right} überschreitet keinen Zehner zwischen 0 und 100"
    - Wählen Sie eine Aufgabe wie 8 + 5, 13 - 5 oder 38 + 5.
  equal_parts:
    - "{part} und {part} ergeben nur zwei Aufgaben"
    - Wählen Sie zwei verschiedene Zahlen.
  odd_half:
    - "{number} ist ungerade, die Hälfte ist also keine ganze Zahl"
    - Wählen Sie eine gerade Zahl.
