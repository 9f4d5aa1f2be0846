name: Runden
summary: Auf eine Stelle runden, überschlagen und herausfinden, welche Zahlen zu einer gerundeten gehören.
title: {round: Runden, estimate: Überschlagen, range: Welche Zahl wurde gerundet?}
task:
  round: Runde die Zahlen. Ab 5 wird aufgerundet.
  estimate: Runde beide Zahlen. Rechne dann den Überschlag.
  range: Die Zahlen sind gerundet. Schreibe die kleinste und die größte Zahl auf, die es gewesen sein kann.
round_all: Runde die Zahlen {target}. Ab 5 wird aufgerundet.
label: "{target}"
first_digits: beide auf ihre höchste Stelle
leading: {one: auf die höchste Stelle, other: "auf die ersten {count} Stellen"}
place:
  "-3": auf Tausendstel
  "-2": auf Hundertstel
  "-1": auf Zehntel
  "0": auf Einer
  "1": auf Zehner
  "2": auf Hunderter
  "3": auf Tausender
  "4": auf Zehntausender
  "5": auf Hunderttausender
  "6": auf Millionen
  "7": auf zehn Millionen
  "8": auf hundert Millionen
  "9": auf Milliarden
  "10": auf zehn Milliarden
  "11": auf hundert Milliarden
least: kleinste Zahl
greatest: größte Zahl
why:
  between: Sie liegt zwischen {low} und {high}.
  up: "Die nächste Ziffer ist {digit}: aufrunden."
  down: "Die nächste Ziffer ist {digit}: abrunden."
  already: Die Zahl ist schon rund.
  estimate: "Erst runden: {first} und {second}."
  range: "{number} − {half} = {least} wird aufgerundet.|{number} + {half} = {over} auch, also 1 weniger."
skill:
  round:
    first-place: auf die höchste Stelle
    inner-place: auf eine innere Stelle
    halfway: genau in der Mitte
    through-nine: eine 9 wird aufgerundet
    nearly-half: knapp unter der Mitte
    decimals: Kommazahlen
    leading-digits: auf die ersten Stellen
  estimate: {sum: Summe, difference: Differenz, product: Produkt, quotient: Quotient}
  range: {tens: Zehner, larger-places: höhere Stellen, zero-in-the-place: eine 0 an der Stelle}
task_name: {round: Zahlen runden, estimate: Überschlag, range: Kleinste und größte Zahl}
level_help:
  starter: ein Zahlenstrahl zeigt die beiden Nachbarn
  easy: auf die höchste Stelle der Zahl
  medium: auf eine innere Stelle, oder genau in der Mitte
  hard: eine 9 wird aufgerundet, oder knapp unter der Mitte; Überschlag bei Mal und Geteilt
option: {to: Runden auf, max: Größte Zahl, decimals: Nachkommastellen, digits: Erste Stellen, operation: Rechenarten}
message:
  not_a_place:
    - "{value} ist keine Stelle, auf die man rundet"
    - Nehmen Sie 1, 10, 100, 0.1 oder eine andere Zehnerpotenz von {least} bis {most}.
  place_or_digits:
    - Gerundet wird entweder auf eine Stelle oder auf die ersten Stellen
    - Schreiben Sie `4350 to 100` oder `4350 to 2 digits`.
  odd_number:
    - "{value} lässt sich hier nicht runden"
    - Nehmen Sie eine Zahl über 0 mit höchstens sechs Nachkommastellen.
  whole_places:
    - Diese Aufgabe rundet ganze Zahlen, daher muss `to` mindestens 10 sein
    - Erhöhen Sie `to`, oder ändern Sie `task`.
  no_estimate:
    - Der Überschlag {left} {sign} {right} ergibt keine ganze Zahl ab 0
    - Ändern Sie eine der Zahlen oder die Stelle.
  not_rounded:
    - Keine Zahl ergibt {value}, wenn man auf {place} rundet
    - Nehmen Sie ein Vielfaches von {place} oder eine kleinere Stelle.
