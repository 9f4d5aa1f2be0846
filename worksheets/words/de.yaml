mixed_title: Mathe-Knobeleien
field: {name: Name, date: Datum, class: Klasse, number: Nr., time: min|s, score: "/ {count}"}
answers: Lösungen
example: Beispiel
day: Tag {day}
sheet: Blatt {number}
seed: Startwert {seed}
version: Version {version}
key_note: Die Lösungen sind fett und unterstrichen.
lowest_terms: Kürze so weit wie möglich.
level: {starter: Einstieg, easy: leicht, medium: mittel, hard: schwer, expert: Experte}
printer_check: {cm: "5 cm bei Druck in 100 %", in: "2 Zoll bei Druck in 100 %"}
self_check:
  bank: Suche jedes Ergebnis und streiche es durch. Eines bleibt übrig.
  secret: Suche jedes Ergebnis in der Tabelle. Schreibe den Buchstaben über die Nummer der Aufgabe.
same_answers: "Gleiche Lösungen auf allen Blättern:"
book: {title: Mein Matheheft, contents: Inhalt, days: "Tag {first}–{last}"}
strand:
  number: Zahlen
  arithmetic: Rechnen
  fractions: Brüche
  measures: Größen
  geometry: Geometrie
  data: Daten
  stories: Sachaufgaben
  puzzles: Knobeln
