name: Prozentrechnung
summary: Prozentwert, Prozentsatz und Grundwert berechnen, Schreibweisen umwandeln und neue Preise bestimmen.
title:
  of: Den Prozentwert berechnen
  convert: Prozente umwandeln
  rate: Den Prozentsatz berechnen
  whole: Den Grundwert berechnen
  change: Preise ändern sich
task:
  of: Berechne den Prozentwert.
  convert: Schreibe jede Zahl in den anderen Schreibweisen.
  convert_reduced: Schreibe jede Zahl in den anderen Schreibweisen. Kürze Brüche vollständig.
  rate: Wie viel Prozent sind es?
  whole: Berechne den Grundwert.
  change: Die Preise sinken oder steigen. Fülle die Kästchen aus.
  change_down: Auf alle Preise gibt es Rabatt. Fülle die Kästchen aus.
  change_up: Alle Preise steigen. Fülle die Kästchen aus.
statement:
  of: "{percent} von {whole} = {part}"
  rate: "{percent} von {whole} = {part}"
  whole: "{percent} von {whole} = {part}"
unit:
  percent: "{amount} %"
  dollar: "{amount} $"
  pound: "{amount} £"
  euro: "{amount} €"
  yen: "{amount} ¥"
  m: "{amount} m"
  kg: "{amount} kg"
  g: "{amount} g"
  person: "{amount} Pers."
  person_again: "{amount}"
wari: {wari: "{count} Wari", bu: "{count} Bu", rin: "{count} Rin"}
wari_gap: " "
form: {fraction: Bruch, hundredths: Bruch, decimal: Dezimalzahl, percent: Prozent, wari: Wari}
item:
  any: Preis
  book: Buch
  cap: Mütze
  ball: Ball
  shirt: T-Shirt
  cake: Torte
  umbrella: Regenschirm
  game: Brettspiel
  bag: Rucksack
  shoes: Turnschuhe
  watch: Armbanduhr
  jacket: Jacke
  racket: Tennisschläger
  tent: Zelt
  bike: Fahrrad
now: jetzt {price}
down: "{rate} Rabatt"
up: "{rate} teurer"
label: {down: Du sparst, up: Erhöhung, new: Neuer Preis, old: Alter Preis}
why:
  of_decimal: Schreibe den Prozentsatz als Dezimalzahl und multipliziere.
  whole_decimal: Teile den Prozentwert durch den Prozentsatz als Dezimalzahl.
  of_at_once: "{percent} ist 1 von {count} gleichen Teilen. Teile durch {count}."
  whole_at_once: "{percent} ist 1 von {count} gleichen Teilen. Nimm mal {count}."
  through: Berechne erst {first} und daraus {then}.
  rate: Teile den Anteil durch das Ganze. Nimm dann mal 100.
  from_decimal: Dezimalzahl mal 100 ergibt die Prozentzahl.
  to_decimal: Prozentzahl durch 100 ergibt die Dezimalzahl.
  wari: 0,1 ist 1 Wari, 0,01 ist 1 Bu und 0,001 ist 1 Rin.
  down: Berechne den Rabatt und ziehe ihn ab.
  up: Berechne die Erhöhung und addiere sie.
  factor: Der neue Preis beträgt {percent} des alten.
  old: Der neue Preis beträgt {percent} des alten. Teile also.
skill:
  of: &steps {one-step: in einem Schritt, tens-and-fives: Zehner und Fünfer, any-percent: beliebige Prozentsätze, over-100: über 100 %}
  rate: *steps
  whole: *steps
  convert:
    two-digits: zweistellig
    under-10: unter 10 %
    whole-tens: volle Zehner
    100-or-more: ab 100 %
    part-of-a-percent: Prozentsatz mit Komma
  change: {discount: Rabatt, rise: Erhöhung, old-price: zurück zum alten Preis}
task_name: {of: Prozentwert, convert: Umwandeln, rate: Prozentsatz, whole: Grundwert, change: Rabatt und Erhöhung}
level_help:
  starter: ein Prozentstreifen oder ein Hunderterfeld hilft
  easy: 10 %, 20 %, 25 % und 50 %; zweistellig umwandeln; Preise in zwei Schritten
  medium: Zehner und Fünfer; 5 % oder 0,5; direkt zum neuen Preis
  hard: beliebige Prozentsätze, über 100 % und 12,5 %
  expert: vom neuen Preis zurück zum alten
option: {percents: Prozentsätze, max: Größter Grundwert, units: Mit Einheiten, forms: Schreibweisen, direction: Preise, working: Zeilen zum Rechnen}
choice:
  forms: {fraction: Gekürzter Bruch, hundredths: Hundertstel, decimal: Dezimalzahl, percent: Prozent, wari: "Wari, Bu und Rin"}
  direction: {down: sinken, up: steigen}
message:
  odd_rate:
    - "{value} lässt sich nicht umwandeln"
    - Schreiben Sie 3/4, 0.75, 75% oder `7 wari 5 bu`, über 0, bis 1000% und mit höchstens fünf Nachkommastellen.
  no_wari:
    - "{value} % lässt sich nicht in Wari, Bu und Rin schreiben"
    - Nehmen Sie einen Prozentsatz mit höchstens einer Nachkommastelle.
  no_hundredths:
    - "{value} ist keine ganze Zahl von Hundertsteln"
    - Verlangen Sie stattdessen `fraction`.
  same_form:
    - "{value} steht schon in einer verlangten Schreibweise"
    - Entfernen Sie diese Schreibweise aus `to`.
  one_form:
    - Zum Umwandeln braucht es zwei verschiedene Schreibweisen
    - Nennen Sie mindestens zwei, etwa `decimal, percent`.
  no_bar:
    - Der Streifen zeigt nur Prozentsätze unter 100
    - Lassen Sie `with a bar` weg.
  no_square:
    - Das Hunderterfeld zeigt nur ganze Prozentsätze bis 100
    - Lassen Sie `square` weg.
  no_price_left:
    - Bei {value} % Rabatt bleibt nichts zu zahlen
    - Nehmen Sie einen Rabatt unter 100 %.
