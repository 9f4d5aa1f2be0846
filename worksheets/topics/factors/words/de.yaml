name: Teiler und Vielfache
summary: Teiler und Vielfache, gerade und ungerade Zahlen, Primzahlen, ggT und kgV.
title: {factors: Teiler, multiples: Vielfache, parity: "Gerade oder ungerade?", primes: Primzahlen, gcd: Größter gemeinsamer Teiler, lcm: Kleinstes gemeinsames Vielfaches}
task:
  factors: Schreibe alle Teiler der Größe nach auf. Suche Malaufgaben.
  multiples: Schreibe der Reihe nach die ersten vier Vielfachen auf.
  parity: Gerade oder ungerade? Kreise ein.
  primes: Zerlege die Zahl in Primfaktoren. Beginne mit dem kleinsten.
  gcd: Bestimme den größten gemeinsamen Teiler (ggT).
  lcm: Bestimme das kleinste gemeinsame Vielfache (kgV).
common_factors: Schreibe alle gemeinsamen Teiler der Größe nach auf.
any_factors: Schreibe alle Teiler auf, bei zwei Zahlen die gemeinsamen.
common_multiples: Schreibe die ersten drei gemeinsamen Vielfachen auf.
any_multiples: Schreibe der Reihe nach die Vielfachen auf, bei zwei Zahlen die gemeinsamen.
number_or_result: Gerade oder ungerade? Kreise ein. Bei einer Rechnung geht es um das Ergebnis.
prime_or_not: Ist die Zahl eine Primzahl? Kreise ein.
any_primes: Zerlege die Zahl in Primfaktoren oder kreise das passende Wort ein.
and: "{first} und {last}"
group: "{first} und {last}"
count: "({count} Teiler)"
multiples_of: Vielfache von {number}
after: "{multiples} über {number}"
label: {gcd: ggT, lcm: kgV}
value: {even: gerade, odd: ungerade, prime: Primzahl, composite: keine Primzahl}
why:
  pairs: "Probiere 1, 2, 3 und so weiter: {list}."
  pairs_meet: Danach kommen nur noch Tauschaufgaben.
  square: Die {root} schreibst du nur einmal auf.
  factors: "Teiler von {number}: {list}."
  in_both: Nimm die Zahlen, die in beiden Listen stehen.
  greatest: Der größte, der auch {others} teilt, ist {number}.
  multiples: "Vielfache von {number}: {list}."
  least: Das erste, das auch durch {others} teilbar ist, ist {number}.
  by_primes: "Nimm jeden Primfaktor so oft, wie er in einer Zahl höchstens vorkommt: {product}."
  least_common: Das kleinste gemeinsame Vielfache ist {number}.
  first: Das erste ist {product}.
  first_after: Das erste nach {number} ist {product}.
  count_on: Rechne immer plus {step}.
  pairs_even: "Alle haben einen Partner: gerade."
  pairs_odd: "Eins bleibt übrig: ungerade."
  digit_even: Die letzte Ziffer, {digit}, ist gerade.
  digit_odd: Die letzte Ziffer, {digit}, ist ungerade.
  no_divisor: Sie ist nicht durch {list} teilbar.
  prime: Ihre einzigen Teiler sind 1 und {number}.
  composite: "{product}, also ist sie keine Primzahl."
  split: "Teile immer durch die kleinste passende Primzahl:"
skill:
  factors: {prime: eine Primzahl, square: eine Quadratzahl, few: wenige Teiler, many: viele Teiler, common: gemeinsame Teiler}
  multiples: {tables: Einmaleinsreihen, past-the-tables: größere Zahlen, from-any-number: ab einer beliebigen Zahl, common: gemeinsame Vielfache}
  parity: {pairs: Paare bilden, last-digit: die letzte Ziffer, zero: Endziffer 0, misleading-digit: die erste Ziffer täuscht, sum: eine Summe, product: ein Produkt}
  primes: {prime: eine Primzahl, composite: keine Primzahl, few-primes: wenige Primfaktoren, repeated-primes: viele kleine Primfaktoren, larger-primes: ein Primfaktor ab 7}
  gcd: {one-divides: eine Zahl teilt die andere, no-common-factor: teilerfremd, one-prime: ein gemeinsamer Primfaktor, several-primes: mehrere gemeinsame Primfaktoren, three-numbers: drei Zahlen}
  lcm: {one-divides: eine Zahl teilt die andere, no-common-factor: teilerfremd, shared-factor: kleiner als das Produkt, three-numbers: drei Zahlen}
task_name: {factors: Teiler finden, multiples: Vielfache finden, parity: Gerade oder ungerade, primes: Primzahlen und Primfaktoren, gcd: Größter gemeinsamer Teiler, lcm: Kleinstes gemeinsames Vielfaches}
level_help:
  starter: ein Kästchen für jeden Teiler; Bilder in Paaren
  easy: im Einmaleins; kleine Zahlenpaare
  medium: über das Einmaleins hinaus; die erste Ziffer täuscht
  hard: viele Teiler; Vielfache ab einer beliebigen Zahl; Summen und Produkte; mehrere gemeinsame Teiler
  expert: drei Zahlen
option: {max: Größte Zahl, common: Gemeinsam für zwei Zahlen, of: Vielfache von, classify: Primzahl oder nicht, working: Zeilen für den Rechenweg}
message:
  how_many:
    - Diese Aufgabe braucht {least} oder {most} Zahlen
    - Schreiben Sie `{example}`.
  one_number:
    - Diese Aufgabe braucht genau eine Zahl
    - Schreiben Sie `{example}`, und geben Sie jede Aufgabe einzeln ein.
  too_many_boxes:
    - Mehr als {limit} Teiler sind zu viele für je ein Kästchen
    - Lassen Sie `boxes` weg, oder nehmen Sie eine andere Zahl.
  too_many_pictures:
    - Bilder zeigen eine Zahl von 1 bis {limit}
    - Lassen Sie `pictures` weg, oder nehmen Sie eine solche Zahl.
  odd_calculation:
    - Eine Rechnung braucht `operation` und `other`
    - Schreiben Sie `number=13 operation=+ other=8`.
  one_is_neither:
    - 1 ist weder eine Primzahl noch ein Produkt von Primzahlen
    - Nehmen Sie eine Zahl ab 2.
