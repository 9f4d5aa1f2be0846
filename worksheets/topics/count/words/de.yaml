name: Zählen
summary: Bilder zählen und anmalen, Ziffern nachspuren, Ordnungszahlen, Plus und Minus mit Bildern, gleiche Gruppen.
title:
  objects: Wie viele?
  trace: Ziffern schreiben
  colour: Zählen und anmalen
  ordinal: Ordnungszahlen
  add: Rechnen mit Bildern
  groups: Immer gleich viele
task:
  objects: Zähle. Schreibe die Zahl.
  trace: Schreibe die Zahl in jedes Feld. Beginne am schwarzen Punkt.
  colour: Male so viele an, wie die Zahl sagt. Du wählst aus, welche.
  ordinal: Lies, zähle ab und kreise ein.
  add: Rechne und trage ein. Durchgestrichen heißt minus.
  groups: Wie viele sind es zusammen? Trage ein.
only_add: Wie viele sind es zusammen? Trage ein.
cross_out: Streiche {count} durch.
any: beliebige {number}
from: {left: von links, right: von rechts}
nth: "das {count}. Bild {side}"
first:
  left: {one: das Bild ganz links, other: "die {count} Bilder ganz links"}
  right: {one: das Bild ganz rechts, other: "die {count} Bilder ganz rechts"}
circled: "von links: {places}"
caption:
  groups: {groups: Gruppen, each: je Gruppe, total: gesamt}
  array: {groups: Reihen, each: je Reihe, total: gesamt}
why:
  none: Es ist nichts da, also 0.
  touch_each: "Tippe jedes Bild an und zähle: {run}."
  mark_each: "Hake jedes Bild ab und zähle: {run}."
  count_on: "Zähle von {known} weiter: {run}."
  trace: Beginne am schwarzen Punkt und folge dem Pfeil.
  colour: Zähle beim Anmalen bis {number}. Welche du anmalst, ist egal.
  place: "Zähle {side}: {run}. Kreise nur das zuletzt gezählte Bild ein."
  run: "Zähle {side}: {run}. Kreise alle gezählten Bilder ein."
  add: "Zähle von {larger} weiter: {run}."
  take: "Streiche {right} von {left} durch. Übrig: {rest}."
  groups: Es sind {groups} Gruppen mit je {each}.
  array: Es sind {groups} Reihen mit je {each}.
skill:
  objects:
    rows-to-10: in Reihen, bis 10
    rows-to-20: in Reihen, bis 20
    scattered-to-10: ungeordnet, bis 10
    scattered-to-20: ungeordnet, bis 20
  trace: {one-digit: einstellig, two-digits: zweistellig}
  colour: {to-10: bis 10, to-20: bis 20}
  ordinal: {from-the-left: von links, from-the-right: von rechts, first-few: die ersten}
  add:
    sum: dazulegen
    difference: wegnehmen
    write-a-sum: Plusaufgabe schreiben
    write-a-difference: Minusaufgabe schreiben
  groups:
    groups-sum: gleiche Gruppen addieren
    groups-words: gleiche Gruppen beschreiben
    groups-product: Malaufgabe zu Gruppen
    array-sum: Reihen addieren
    array-words: ein Feld beschreiben
    array-product: Malaufgabe zum Feld
task_name:
  objects: Bilder zählen
  trace: Ziffern nachspuren
  colour: So viele anmalen
  ordinal: Ordnungszahlen
  add: Rechnen mit Bildern
  groups: Gleiche Gruppen und Felder
level_help:
  starter: bis 5 oder mit der meisten Hilfe
  easy: bis 10 in Reihen; weniger Hilfe
  medium: ungeordnete Bilder; von rechts zählen; die ganze Aufgabe schreiben
  hard: 11 bis 20 in Reihen; das dritte oder die ersten drei
  expert: 11 bis 20, ungeordnet
option: {max: Größte Zahl, min: Kleinste Zahl, picture: Bilder, operation: Rechenarten, array: Als Feld}
choice:
  picture:
    apple: Apfel
    pear: Birne
    orange: Orange
    strawberry: Erdbeere
    carrot: Karotte
    fish: Fisch
    turtle: Schildkröte
    ladybird: Marienkäfer
    butterfly: Schmetterling
    chick: Küken
    rabbit: Hase
    cat: Katze
    frog: Frosch
    pig: Schwein
    duck: Ente
    mouse: Maus
    car: Auto
    bus: Bus
    boat: Boot
    rocket: Rakete
    balloon: Luftballon
    bell: Glocke
    pencil: Stift
    cap: Kappe
    umbrella: Schirm
    key: Schlüssel
    star: Stern
    tulip: Tulpe
    tree: Baum
    cupcake: Muffin
    egg: Ei
message:
  too_few:
    - "{wanted} ist mehr als die {shown} im Bild"
    - Erhöhen Sie `of`, oder verringern Sie die Zahl.
  too_many_dots:
    - Punkte zeigen eine Zahl nur bis 10
    - Entfernen Sie `dots`, oder verringern Sie die Zahl.
  odd_sum:
    - "{left} {sign} {right} lässt sich nicht als Bildaufgabe zeigen"
    - Wählen Sie ein Ergebnis von 0 bis {most}.
  nothing_to_cross:
    - Bei einer Plusaufgabe wird nichts durchgestrichen
    - Entfernen Sie `crossed`, oder schreiben Sie `operation=-`.
  which_first:
    - Die Formen `words` und `product` brauchen `first`, die Form `sum` hat es nicht
    - Schreiben Sie `groups=3 each=4` oder `groups=3 each=4 form=product first=groups`.
