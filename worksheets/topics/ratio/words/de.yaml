name: Verhältnisse und Dreisatz
summary: Verhältnisse ablesen, ergänzen und kürzen, im Verhältnis teilen, mit dem Dreisatz rechnen und Zuordnungstabellen ausfüllen.
title:
  missing: Gleiche Verhältnisse
  simplify: Verhältnisse kürzen
  share: Im Verhältnis teilen
  rate: Rechnen mit dem Dreisatz
  table: Zuordnungstabellen
  value: Der Wert eines Verhältnisses
  speed: Geschwindigkeit, Weg und Zeit
  direct: Proportionale Zuordnungen
  inverse: Antiproportionale Zuordnungen
  write: Verhältnisse ablesen
task:
  missing: Ergänze die Zahl so, dass beide Verhältnisse gleich sind.
  simplify: Schreibe jedes Verhältnis mit möglichst kleinen ganzen Zahlen.
  value: Teile die erste Zahl durch die zweite. Kürze das Ergebnis vollständig.
  share: Berechne die Anteile.
  rate: Löse die Aufgaben. Schreibe deinen Rechenweg auf.
  rule_of_three: Löse mit dem Dreisatz. Rechne zuerst auf 1 zurück.
  table: Ergänze die Tabellen.
  table_and_equation: Ergänze die Tabellen und ihre Gleichungen.
  write: Zähle im Bild. Schreibe das Verhältnis in der Reihenfolge der Wörter auf.
all:
  direct: Die Zuordnungen sind proportional.
  inverse: Die Zuordnungen sind antiproportional.
relation:
  direct: y ist proportional zu x.
  inverse: y ist antiproportional zu x.
  tickets: Der Preis ist proportional zur Zahl der Kinokarten.
  ribbon: Der Preis eines Bandes ist proportional zu seiner Länge.
  water: Die Wassermenge in der Wanne ist proportional zur Zeit.
  wire: Das Gewicht eines Drahtes ist proportional zu seiner Länge.
  walk: Der Weg einer Wanderin ist proportional zur Zeit.
  books: Die Höhe des Stapels ist proportional zur Zahl der Bücher.
  flour: Die Mehlmenge ist proportional zur Zahl der Pfannkuchen.
  rectangle: Bei gleicher Fläche ist die Länge antiproportional zur Breite.
  tank: Die Füllzeit eines Beckens ist antiproportional zum Zufluss.
  journey: Die Zeit für eine Strecke ist antiproportional zum Tempo.
  job: Die Dauer einer Arbeit ist antiproportional zur Zahl der Arbeitskräfte.
  cutting: Die Länge der Stücke eines Seils ist antiproportional zu ihrer Zahl.
two_sentences: "{first} {second}"
its_value: Wert
circle: Kreise ein
value: {a: A, b: B}
unit:
  dollar: "{amount} $"
  pound: "{amount} £"
  euro: "{amount} €"
  yen: "{amount} ¥"
  cm: "{amount} cm"
  m: "{amount} m"
  km: "{amount} km"
  mile: {one: "{amount} Meile", other: "{amount} Meilen"}
  m2: "{amount} m²"
  km2: "{amount} km²"
  g: "{amount} g"
  kg: "{amount} kg"
  ml: "{amount} ml"
  l: "{amount} Liter"
  gallon: {one: "{amount} Gallone", other: "{amount} Gallonen"}
  h: {one: "{amount} Stunde", other: "{amount} Stunden"}
  min: {one: "{amount} Minute", other: "{amount} Minuten"}
  s: {one: "{amount} Sekunde", other: "{amount} Sekunden"}
  person: {one: "{amount} Mensch", other: "{amount} Menschen"}
  page: {one: "{amount} Seite", other: "{amount} Seiten"}
  sticker: "{amount} Sticker"
  piece: "{amount}"
  notebook: {one: "{amount} Heft", other: "{amount} Hefte"}
  pencil: {one: "{amount} Bleistift", other: "{amount} Bleistifte"}
  apple: {one: "{amount} Apfel", other: "{amount} Äpfel"}
  ticket: {one: "{amount} Kinokarte", other: "{amount} Kinokarten"}
  ball: {one: "{amount} Ball", other: "{amount} Bälle"}
  cake: "{amount} Törtchen"
per: {h: "{amount} pro Stunde", min: "{amount} pro Minute", s: "{amount} pro Sekunde"}
time: {h: Stunden, min: Minuten, s: Sekunden}
speed: {h: Geschwindigkeit, min: Geschwindigkeit, s: Geschwindigkeit}
thing:
  notebook: Hefte
  pencil: Bleistifte
  apple: Äpfel
  ticket: Kinokarten
  ball: Bälle
  cake: Törtchen
  car: Ein Auto fährt
  train: Ein Zug fährt
  bus: Ein Bus fährt
  cyclist: Eine Radlerin fährt
  ship: Ein Schiff fährt
  walker: Ein Kind geht
  runner: Ein Jogger läuft
  dog: Ein Hund rennt
  horse: Ein Pferd läuft
  swallow: Eine Schwalbe fliegt
offer: "{name}: {quantity}, {total}"
story:
  price:
    fact: {one: "{quantity} kostet {total}.", other: "{quantity} kosten {total}."}
    rate: Wie viel kostet {one}?
    total: {one: "Wie viel kostet {quantity}?", other: "Wie viel kosten {quantity}?"}
    quantity: Wie viele {thing} bekommst du für {total}?
    compare: Welches Angebot ist günstiger?
  speed:
    fact: "{thing} {total} in {quantity}."
    steady: "{thing} {rate}."
    rate: Berechne die {speed}.
    total: Welche Strecke ergibt das in {quantity}?
    quantity: Wie viele {time} dauern {total}?
    compare: Wer ist schneller?
  fuel:
    fact: {one: "{quantity} Benzin reicht für {total}.", other: "{quantity} Benzin reichen für {total}."}
    rate: Wie weit reicht {one}?
    total: Wie weit reichen {quantity}?
    quantity: Wie viel Benzin braucht man für {total}?
    compare: Welches Auto ist sparsamer?
  wire:
    fact: {one: "{quantity} Draht wiegt {total}.", other: "{quantity} Draht wiegen {total}."}
    rate: Wie viel wiegt {one}?
    total: Wie viel wiegen {quantity}?
    quantity: Wie lang ist ein Stück, das {total} wiegt?
    compare: Welcher Draht wiegt pro Meter mehr?
  field:
    fact: Auf {quantity} wachsen {total} Kartoffeln.
    rate: Wie viel wächst auf {one}?
    total: Wie viel wächst auf {quantity}?
    quantity: Auf welcher Fläche wachsen {total}?
    compare: Welches Beet trägt pro m² mehr?
  printer:
    fact: Ein Drucker druckt {total} in {quantity}.
    rate: Wie viele schafft er in {one}?
    total: Wie viele schafft er in {quantity}?
    quantity: Wie lange braucht er für {total}?
    compare: Welcher Drucker ist schneller?
  tap:
    fact: Aus einem Schlauch fließen {total} in {quantity}.
    rate: Wie viel fließt in {one}?
    total: Wie viel fließt in {quantity}?
    quantity: Wie lange dauern {total}?
    compare: Welcher Schlauch füllt schneller?
  town:
    fact: In einer Gegend leben {total} auf {quantity}.
    rate: Wie viele leben im Schnitt auf {one}?
    total: Wie viele leben dann auf {quantity}?
    quantity: Auf welcher Fläche leben {total}?
    compare: Welcher Ort ist dichter besiedelt?
people: {"2": A und B, "3": "A, B und C"}
stuff: {any: etwas, money: Geld, cm: ein Band, g: Knete, ml: Saft, sticker: Sticker}
share:
  total: "{people} teilen {stuff} im Verhältnis {ratio}. Zusammen sind es {amount}."
  first: "{people} teilen {stuff} im Verhältnis {ratio}. A bekommt {amount}."
  difference: "{people} teilen {stuff} im Verhältnis {ratio}. {more} bekommt {amount} mehr als {less}."
row:
  tickets: {x: "Kinokarten{letter}", y: "Preis{letter} ({money})"}
  ribbon: {x: "Bandlänge{letter} (m)", y: "Preis{letter} ({money})"}
  water: {x: "Zeit{letter} (min)", y: "Wasser{letter} (Liter)"}
  wire: {x: "Drahtlänge{letter} (m)", y: "Gewicht{letter} (g)"}
  walk: {x: "Zeit{letter} (min)", y: "Weg{letter} (m)"}
  books: {x: "Bücher{letter}", y: "Stapelhöhe{letter} (mm)"}
  flour: {x: "Pfannkuchen{letter}", y: "Mehl{letter} (g)"}
  rectangle: {x: "Breite{letter} (cm)", y: "Länge{letter} (cm)"}
  tank: {x: "Liter pro Minute{letter}", y: "Füllzeit{letter} (min)"}
  journey: {x: "Tempo{letter} (km/h)", y: "Zeit{letter} (h)"}
  job: {x: "Arbeitskräfte{letter}", y: "Tage{letter}"}
  cutting: {x: "Gleiche Stücke{letter}", y: "Stücklänge{letter} (cm)"}
step:
  times: "mal {factor}  →  {ratio}"
  divided: "durch {factor}  →  {ratio}"
compared: "{first} : {second}"
or: oder {form}
things:
  apple: Äpfel
  pear: Birnen
  strawberry: Erdbeeren
  rabbit: Hasen
  fish: Fische
  turtle: Schildkröten
  duck: Enten
  butterfly: Schmetterlinge
  car: Autos
  bus: Busse
  boat: Boote
all_the: {fruit: alle Früchte, animals: alle Tiere, vehicles: alle Fahrzeuge, things: alle Dinge}
why:
  times: Nimm beide Zahlen mal {factor}.
  divided: Teile beide Zahlen durch {factor}.
  simplify_first: Kürze erst das volle Verhältnis. Erweitere dann.
  make_whole: Erweitere mit {factor} auf ganze Zahlen.
  common: Kürze mit dem ggT {factor}.
  already: Die Zahlen haben nur den Teiler 1 gemeinsam.
  value: Die erste Zahl wird Zähler, die zweite Nenner.
  share_total: Es sind {count} gleiche Teile. Berechne erst einen.
  share_first: {one: A hat genau einen Teil., other: "A hat {count} gleiche Teile. Berechne erst einen."}
  share_difference: {one: Der Unterschied ist ein Teil., other: "Der Unterschied sind {count} Teile. Berechne erst einen."}
  speed_rate: "Geschwindigkeit = Weg : Zeit"
  speed_total: Weg = Geschwindigkeit · Zeit
  speed_quantity: "Zeit = Weg : Geschwindigkeit"
  minutes: Eine Stunde hat 60 Minuten. Rechne mit dem Weg für 1 Minute.
  each_rate: "Teile, um den Wert für 1 zu erhalten."
  each_total: Vervielfache den Wert für 1.
  each_quantity: Teile das Ganze durch den Wert für 1.
  each_scale: Rechne auf 1 zurück und dann hoch.
  each_compare: Rechne beide auf 1 zurück und vergleiche.
  direct: "{step}. Die erste Größe mal {constant} ergibt also die zweite."
  backwards: Rückwärts teilst du durch {constant}.
  inverse: "{step}. Jedes Paar hat dieses Produkt. Teile {constant} durch die bekannte Zahl."
  counted: "Zähle {things}: {number}"
  in_order: "Achte auf die Reihenfolge: {ratio}"
skill:
  missing: {multiply: erweitern, divide: kürzen, simplify-first: erst kürzen, decimals: Dezimalzahlen}
  simplify: {one-factor: ein gemeinsamer Teiler, several-factors: mehrere gemeinsame Teiler, decimals: Dezimalzahlen, fractions: Brüche}
  share: {from-total: vom Ganzen, from-first: von einem Anteil, from-difference: vom Unterschied}
  rate:
    price-rate: Stückpreis
    price-total: Gesamtpreis
    price-quantity: Stückzahl
    speed-rate: Geschwindigkeit
    speed-total: Weg
    speed-quantity: Zeit
    measure-rate: Wert für eine Einheit
    measure-total: Gesamtwert
    measure-quantity: Zahl der Einheiten
    scale: Dreisatz
    compare: vergleichen
    minutes: Stunden und Minuten
  table: {direct: proportional, inverse: antiproportional}
  write: {part-to-part: Teil zu Teil, part-to-whole: Teil zum Ganzen, whole-to-part: Ganzes zum Teil}
task_name:
  missing: Gleiche Verhältnisse
  simplify: Kürzen
  share: Im Verhältnis teilen
  rate: Dreisatz, Preise und Geschwindigkeit
  table: Zuordnungstabellen
  write: Verhältnis im Bild
level_help:
  easy: erweitern; ein gemeinsamer Teiler; teilen mit Streifenbild; auf 1 zurückrechnen; Tabellen ab 1; Teil zu Teil
  medium: kürzen; mehrere gemeinsame Teiler; ein Ganzes teilen; von 1 aus rechnen; Tabellen ohne 1; Teil zum Ganzen
  hard: erst kürzen; Dezimalzahlen und Brüche; von einem Anteil aus; Dreisatz, Vergleiche und Minuten; Lücken in beiden Zeilen; drei Sorten im Bild
option:
  max: Größte Zahl
  parts: Glieder
  as_value: Wert des Verhältnisses
  about: Sachgebiet
  find: Gesucht
  proportion: Zuordnung
  equation: Mit Gleichung
  working: Zeilen zum Rechnen
choice:
  about: {price: Preise, speed: Geschwindigkeit, measure: Andere Größen}
  find: {rate: Wert für 1, total: Gesamtwert oder Weg, quantity: Anzahl oder Zeit, scale: Dreisatz, compare: Vergleich}
  proportion: {direct: Proportional, inverse: Antiproportional}
message:
  one_blank:
    - Zwei gleiche Verhältnisse brauchen genau eine Lücke
    - Schreiben Sie `3:4 = _:12`.
  odd_fraction:
    - "{value} kann kein Glied eines Verhältnisses sein"
    - Schreiben Sie Brüche wie 3/4 oder 7/4, mit Zahlen von 1 bis 999 und ohne Ganze.
  term_count:
    - Ein Verhältnis hat zwei oder drei Glieder, und nur eines mit zweien hat einen Wert
    - Schreiben Sie `2:3`.
  no_difference:
    - A und B haben gleiche Anteile, also keinen Unterschied
    - Ändern Sie das Verhältnis, oder lassen Sie `known` weg.
  no_bar:
    - Ein Streifen hat höchstens {limit} Teile
    - Nehmen Sie kleinere Glieder, oder lassen Sie `bar` weg.
  wrong_unit:
    - Bei {name} wird nicht in {value} gemessen
    - "Möglich sind: {choices}."
  odd_givens:
    - Diese Zahlen ergeben keine Aufgabe
    - Geben Sie zwei von `rate`, `quantity` und `total` an. Zu den letzten beiden kommt `other_quantity` für den Dreisatz, und auch `other_total` für einen Vergleich.
  odd_minutes:
    - "`minutes` gilt nur, wenn eine Geschwindigkeit pro Stunde, ihr Weg oder ihre Zeit gesucht ist"
    - Lassen Sie `minutes` weg.
  same_rate:
    - Beide Werte sind gleich, also lässt sich keiner wählen
    - Ändern Sie eine der Zahlen.
  odd_rows:
    - Die Zeilen müssen gleich lang sein und eine Lücke haben
    - Schreiben Sie `x=1,2,3 y=4,_,_`.
  open_table:
    - Die Tabelle lässt sich auf viele Arten ergänzen
    - Geben Sie in einer Spalte beide Zahlen an und in jeder anderen eine.
  not_proportional:
    - Die vollen Spalten passen nicht zu `proportion={value}`
    - Verbessern Sie eine Zahl, oder ändern Sie `proportion`.
  odd_setting:
    - "`setting` passt nicht zu `proportion` oder `currency` der Tabelle"
    - Lassen Sie `setting` und `currency` weg. Nur `tickets` und `ribbon` haben eine Währung, und sie brauchen eine.
  odd_things:
    - Ein Bild braucht zwei oder drei verschiedene Dinge und für jedes eine Anzahl
    - Schreiben Sie `things=apple,pear counts=3,5 compare=pear,all`.
  odd_comparison:
    - "`compare` muss zwei verschiedene Dinge des Bildes nennen, oder eines und `all`"
    - Schreiben Sie `things=apple,pear counts=3,5 compare=pear,all`.
