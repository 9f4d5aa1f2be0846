mixed_title: Mathe-Knobeleien
field: {name: Name, date: Datum, class: Klasse, number: Nr., time: min|s, score: "/ {count}"}
answers: Lösungen
example: Beispiel
day: Tag {day}
sheet: Blatt {number}
seed: Startwert {seed}
version: Version {version}
key_note: Die Lösungen sind fett unterstrichen, eingekreist oder eingezeichnet.
lowest_terms: Kürze so weit wie möglich.
level: {starter: Einstieg, easy: leicht, medium: mittel, hard: schwer, expert: Experte}
printer_check: {cm: "5 cm, wenn in Originalgröße gedruckt", in: "2 Zoll, wenn in Originalgröße gedruckt"}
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
review: Dein Übungsblatt
moved: "{was} → {now}, nach {right} von {total} richtig"
in_section: "Teil {number}: {text}"
skill_name: "{title}: {skill}"
report:
  title: Auswertung
  count: {marked: "{count} korrigiert", absent: "{count} abwesend", unmarked: "{count} nicht korrigiert"}
  state: {absent: fehlt, unmarked: offen}
  skills: Die meisten Fehler
  none_missed: Alle Aufgaben waren richtig.
  missed: {one: "{missed} von {total} falsch, bei 1 Kind", other: "{missed} von {total} falsch, bei {count} Kindern"}
  where: Zum Beispiel Blatt {sheet}, Aufgabe {number}
  pupils: Kinder und Aufgabenarten
  pupils_note: 3/4 heißt 3 von 4 falsch. Ein Strich heißt, dass das Kind keine solche Aufgabe hatte.
  all: Alle
  groups: Gruppen
  groups_note: Kinder, die von einer Art mindestens zwei Aufgaben und mindestens die Hälfte falsch hatten. So wenige Aufgaben sind nur ein Hinweis.
  more_groups: {one: Für 1 weitere Gruppe fehlt der Platz., other: "Für {count} weitere Gruppen fehlt der Platz."}
  no_groups: Niemand hatte so viele Fehler.
  comma: ", "
of_task: "{title} ({task})"
