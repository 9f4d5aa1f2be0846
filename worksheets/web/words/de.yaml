tagline: Mathe-Arbeitsblätter mit geprüften Lösungen
open: Gespeicherte Datei öffnen
gallery: Alle Themen
choose: Wählen Sie Klasse und Thema
grade: Klasse {n}
kindergarten: Vorschule
any_grade: Knobeleien
grades: Klasse
country: Lehrplan
countries: {us: USA, england: England, japan: Japan, germany: Deutschland}
none_here: Für diese Klasse gibt es in diesem Lehrplan noch keine Blätter.
blank_start: Mit einem leeren Blatt beginnen
resume: Mit dem letzten Blatt weitermachen
problems: Aufgaben
page_settings: Seite
class: Klassenliste
more: Weitere Einstellungen
own: Eigene Aufgaben
own_help: "_ steht für eine Lücke, eine Leerzeile trennt Aufgaben. Zum Beispiel: {example}"
add: Abschnitt hinzufügen
add_kind: Art des neuen Abschnitts
remove: Entfernen
up: Nach oben
down: Nach unten
auto: Automatisch
custom: Wie in der Datei
any_level: Beliebig
mixed: Eine Mischung…
rising: Täglich steigend…
from: Von
to: Bis
bound_help: "3, 2-4 oder [2, 5]"
fill_page: Seite füllen
names: Namen, einer je Zeile
names_help: Sie können aus einer Tabelle einfügen. Die Namen bleiben auf diesem Computer.
upload: Klassenliste hochladen
use_readings: Lesungen (ふりがな) statt der Namen drucken
which_sheet: Tabellenblatt
which_column: Spalte mit den Namen
try_again: Erneut einlesen
kept: Weitere Angaben aus der Datei
book_note: Dies ist ein Heft mit mehreren Tagen. Um die Tage zu ändern, speichern Sie die Einstellungen und bearbeiten Sie die Datei.
record_note: Diese Aufgaben stammen aus einem Protokoll; nur die Seite lässt sich ändern.
preview: Vorschau
sheet: Arbeitsblatt
key: Lösungen
new_problems: Neue Aufgaben
download_both: Blatt und Lösungen laden
download: {label: "Einzeln:", sheet: Blatt, key: Lösungen, record: Protokoll, config: Konfiguration}
previous: Vorige Seite
next: Nächste Seite
page_of: "{page} / {pages}"
partial: Die Vorschau zeigt die ersten {shown} von {sheets} Blättern.
working: Die Dateien werden erstellt…
stale: Etwas ist zu korrigieren. Dies ist das letzte gelungene Blatt.
line: "Zeile {line}: "
offline: Das Programm antwortet nicht. Starten Sie es mit worksheets serve neu.
stop: ". "
"yes": "Ja"
"no": "Nein"
remedy:
  no_value: Füllen Sie das Feld aus.
  unprintable: Entfernen Sie dieses Zeichen.
  unprintable_name: Schreiben Sie den Namen ohne dieses Zeichen.
  unknown_pupil_level: Verwenden Sie eine Stufe oder 1 bis 5, oder leeren Sie die Zelle.
  which_column: Ergänzen Sie eine erste Zeile mit „Name“ über der Spalte der Namen, oder laden Sie die Datei hoch und wählen Sie die Spalte.
  which_sheet: Wählen Sie unten eines aus.
option:
  collate: Sortieren
  cover: Deckblatt und Inhalt
  key_at_back: Lösungen am Ende
  same_answers: Gleiche Lösungen auf allen Blättern
  title: Titel
  language: Sprache
  country: Land
  grade: Klasse
  paper: Papier
  layout: Layout
  key: Lösungsblatt
  duplex: Beidseitig drucken
  shuffle: Benachbarte Abschnitte mischen
  swap: Diese Aufgaben neu ziehen
  seed: Seed
  sheets: Verschiedene Blätter
  pages: Höchstzahl der Seiten je Blatt
  versions: Versionen für die Klasse
  levels: Gleich aussehende Blätter dieser Stufen
section:
  answer_bank: Kontrollzahlen
  secret: Lösungswort
  task: Aufgabe
  level: Stufe
  mix: Mischung
  ramp: Steigende Stufen
  count: Anzahl
  order: Reihenfolge
  title: Überschrift
  instructions: Eigener Arbeitsauftrag
  lines: Schreiblinien danach
  example: Mit einem Beispiel beginnen
  given: Eigene Aufgaben
choice:
  collate: {day: Nach Tagen, pupil: Nach Kindern}
  language: {en: English, ja: 日本語, de: Deutsch}
  paper: {a3: A3, a4: A4, a5: A5, b4: B4 (JIS), b5: B5 (JIS), letter: Letter, legal: Legal}
  key: {filled: Ausgefüllt, steps: Mit Rechenweg, compact: Kompakt}
  order: {rising: Von leicht nach schwer, shuffled: Gemischt, ascending: Aufsteigend, descending: Absteigend}
  layout: {standard: Standard, large-print: Großdruck, compact: Kompakt, binder: Mit Heftrand, landscape: Querformat, two-up: Zwei je Bogen, timed: Auf Zeit, review: Wiederholung}
