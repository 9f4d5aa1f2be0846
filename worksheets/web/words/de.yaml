open: Datei öffnen
gallery: Blatt finden
choose: Wählen Sie Klasse und Thema
grade: Klasse {n}
kindergarten: Vorschule
year: Klasse {n}
reception: Vorschule
any_grade: Knobeleien
grades: Klasse
country: Lehrplan
blank_start: Leeres Blatt
resume: 'Weiter mit: {name}'
problems: Aufgaben
page_settings: Seite
class: Klassenliste
more: Weitere Einstellungen
own: Eigene Aufgaben
own_help: '_ steht für eine Lücke, eine Leerzeile trennt Aufgaben. Zum Beispiel: {example}'
add: Abschnitt hinzufügen
add_kind: Art des neuen Abschnitts
remove: Entfernen
up: Nach oben
down: Nach unten
auto: Automatisch
custom: Wie in der Datei
any_level: Beliebig
from: Von
to: Bis
bound_help: 3, 2-4 oder [2, 5]
fill_page: Seite füllen
names: Namen, einer je Zeile
names_help: Sie können aus einer Tabelle einfügen. Die Namen bleiben auf diesem Computer.
upload: Klassenliste hochladen
use_readings: Lesungen (ふりがな) statt der Namen drucken
kept: Weitere Angaben aus der Datei
record_note: Diese Aufgaben wurden schon gedruckt; nur die Seite lässt sich ändern.
preview: Vorschau
sheet: Arbeitsblatt
key: Lösungen
new_problems: Neue Aufgaben
download_both: Blatt und Lösungen laden
previous: Vorige Seite
next: Nächste Seite
page_of: Seite {page} von {pages}
partial: Die Vorschau zeigt die ersten {shown} von {sheets} Blättern.
working: Die Dateien werden erstellt…
stale: Das Bild zeigt das letzte gelungene Blatt.
line: 'Zeile {line}: '
offline: Das Programm antwortet nicht. Starten Sie es neu, dann geht es hier weiter. Nichts ist verloren.
stop: '. '
'yes': Ja
'no': Nein
my_sheets: Meine Blätter
my_classes: Meine Klassen
strands: Bereich
all_strands: Alle
search: Thema suchen oder den Code aus der Fußzeile eingeben
none_found: Nichts gefunden. Versuchen Sie ein anderes Wort.
untitled: Neues Blatt
days: Tage
make_book: Daraus den ersten Tag eines Hefts machen
add_day: Tag hinzufügen
day_kind: Thema des nächsten Tages
own_day: Eigene Abschnitte
change_day: Ändern
binding: Beidseitig, Deckblatt, Reihenfolge
self_checking: Selbstkontrolle
secret_help: GUT GEMACHT
auto_help: Ab 90 % richtig eine Stufe höher, unter 60 % eine tiefer. Falsche Aufgaben kehren wieder.
as_mixed: Wie gemischt
shares: Das sind Anteile, keine Anzahlen.
for_class: Ein Blatt mit Namen für jedes Kind aus
no_class: Keine Klasse
new_class: Neue Klasse
edit_class: Kinder und Stufen
use_header: Jahrgang und Klasse eintragen
add_logo: Logo hinzufügen
other_logo: Anderes Logo
remove_logo: Logo entfernen
bad_logo: Diese Datei ist kein lesbares Bild. Wählen Sie ein PNG oder JPEG.
continues:
  one: Dies setzt einen früheren Ausdruck fort und wiederholt keine seiner Aufgaben.
  other: Dies setzt {count} frühere Ausdrucke fort und wiederholt keine ihrer Aufgaben.
has_marks: Es gibt Ergebnisse, denen die Stufe eines Abschnitts folgen kann.
stop_series: Neu beginnen
edit_sheet: Blatt bearbeiten
print: Drucken
print_key: Lösungen drucken
other_files: Mehr ▾
length: Jedes Blatt hat {count} Seiten.
swap: Aufgabe {number} tauschen
swap_short: Tauschen
swap_hint: Zum Tauschen eine Aufgabe anklicken.
undo_swap: Tausch zurück
cancel: Abbrechen
close: Schließen
show_me: Zum Feld
fix: Auf {value} setzen
removed: 'Entfernt: {name}'
undo: Rückgängig
find: Name oder Code aus der Fußzeile
key_of: 'Die Lösungen: {name}, {date}'
no_such_code: Kein Blatt, das in diesem Browser geladen wurde, hat den Code {code}.
no_sheets: Jedes Blatt, das Sie ändern oder laden, bleibt hier erhalten.
printed: Gedruckt am {date}
sheet_count:
  one: 1 Blatt
  other: '{count} Blätter'
marked_count: '{count} korrigiert'
in_series: Teil {count} einer Reihe
sheet_and_key: Blatt und Lösungen
enter_marks: Ergebnisse eintragen
continue: Reihe fortsetzen
rename: Name
reopen: Öffnen
copy: Kopieren
copy_of: '{name} (Kopie)'
delete: Löschen
keeping: Ihre Blätter, Klassen und Ergebnisse liegen nur in diesem Browser. Eine Datei sichert alles.
backup: Sicherung speichern
restore: Sicherung einlesen
restored: Die Sicherung wurde zu Ihren Daten hinzugefügt.
bad_backup: Diese Datei ist keine Sicherung oder beschädigt. Nichts wurde geändert.
newer_backup: Diese Sicherung stammt aus einer neueren Version. Nichts wurde geändert.
forget: Alles löschen
forget_sure: Das entfernt alle Blätter, Klassen und Ergebnisse aus diesem Browser, unwiderruflich.
keep: Behalten
forgotten: Dieser Browser enthält jetzt keine Blätter, Klassen oder Ergebnisse mehr.
storage_trouble: Der Speicher dieses Browsers ist voll oder gesperrt; beim Schließen der Seite geht Ihre Arbeit verloren.
starting: Die Seite startet. Das dauert ein paar Sekunden …
licences: Lizenzen
consent: Klassen, gedruckte Blätter und Ergebnisse samt Namen gehen beim Schließen der Seite verloren, außer Sie speichern sie in diesem Browser, wo auch andere HTML-Dateien, die Sie auf diesem Computer öffnen, sie lesen können.
consent_yes: In diesem Browser speichern
consent_no: Jetzt nicht
pdf_elsewhere: Dieses Blatt wurde nicht in diesem Browser geladen. Öffnen Sie statt des PDFs sein Protokoll, seine Einstellungen oder eine Sicherung.
pdf_foreign: Dieses PDF stammt nicht aus diesem Programm und lässt sich hier nicht öffnen.
no_classes: Legen Sie eine Klasse an, dann bekommt jedes Kind ein Blatt mit seinem Namen.
class_name: Name der Klasse
class_number: Liste {number}
first_class: Meine Klasse
replaces: Eine neue Liste ersetzt die untere.
earlier_list: die frühere Liste
pupil_count:
  one: 1 Kind
  other: '{count} Kinder'
gets_sheet: Bekommt ein Blatt
usual_level: Stufe des Blatts
ignore_levels: Stufen der Kinder nicht beachten
group: Gruppe {name}
done: Fertig
marks_for: 'Ergebnisse: {name}'
marks_help: Tippen Sie die Nummern der falschen Aufgaben und die Eingabetaste, oder klicken Sie sie an. 0 heißt alles richtig, - heißt abwesend.
marked_of: '{count} von {total} eingetragen'
missed: Falsche Aufgaben
not_marked: Noch offen
state:
  ok: Alles richtig
  absent: Fehlt
sheet_number: Blatt {number}
day_number: Tag {number}
rows: Zeilen
copied_for: Kopien dieses Blatts gingen an
review: Übungsblätter und Auswertung
reviewed: Die Übungsblätter, ihre Lösungen und die Auswertung wurden geladen.
see_follow_up: Übungsblätter ansehen
follow_up_of: '{name} - Übungsblätter'
next_by_marks: Nächste Blätter nach diesen Ergebnissen
quoted: „{text}“
stated: '{setting}: {value}'
comma: ', '
day:
  title: Titel des Tages
  sheets: Anzahl Blätter
countries:
  us: USA
  england: England
  japan: Japan
  germany: Deutschland
remedy:
  no_value: Füllen Sie das Feld aus.
  unprintable: Entfernen Sie dieses Zeichen.
  unprintable_name: Schreiben Sie den Namen ohne dieses Zeichen.
  unknown_pupil_level: Verwenden Sie eine Stufe oder 1 bis 5, oder leeren Sie die Zelle.
  which_column: Wählen Sie unten die Spalte.
  which_sheet: Wählen Sie unten eines aus.
  bad_ramp: Wählen Sie beide.
  no_sections: Fügen Sie einen Abschnitt hinzu.
  empty_mix: Geben Sie mindestens einer Stufe eine Anzahl.
  no_files_here: Entfernen Sie das, oder wählen Sie es hier neu.
  facts_not_returned: Schalten Sie `same_answers` aus, oder erstellen Sie Übungsblätter aus den Ergebnissen.
  too_many_columns: Wählen Sie ein anderes Layout oder größeres Papier.
  overflow: 'Wählen Sie {most} Aufgaben, erlauben Sie {needed} Seiten, oder versuchen Sie: {ways}.'
  no_names: Wählen Sie unten die Spalte.
  hidden_rows: Entfernen Sie den Haken bei Kindern, die kein Blatt bekommen.
  no_readings: Schalten Sie die Aussprache aus, oder wählen Sie ihre Spalte in der Klasse.
  nothing_marked: Tragen Sie mindestens ein Blatt ein.
  unmarked: Wählen Sie „Alles richtig“ oder „Fehlt“, wo das gemeint ist.
  unmarked_earlier: Tragen Sie sie unter „Meine Blätter“ ein.
  marks_unreadable: Tippen Sie die Nummern der falschen Aufgaben, etwa 3 7 12.
  marks_of_others: Wählen Sie die Klasse, für die die korrigierten Blätter waren.
  magic:
    tell_clash: Lockern Sie eine dieser Einstellungen, oder wählen Sie eine andere Stufe.
  pyramid:
    level_clash: Lockern Sie eine dieser Einstellungen, oder wählen Sie eine andere Stufe.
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
  collate:
    day: Nach Tagen
    pupil: Nach Kindern
  language:
    en: English
    ja: 日本語
    de: Deutsch
  paper:
    a3: A3
    a4: A4
    a5: A5
    b4: B4 (JIS)
    b5: B5 (JIS)
    letter: Letter
    legal: Legal
  key:
    filled: Ausgefüllt
    steps: Mit Rechenweg
    compact: Kompakt
  order:
    rising: Von leicht nach schwer
    shuffled: Gemischt
    ascending: Aufsteigend
    descending: Absteigend
  layout:
    standard: Standard
    large-print: Großdruck
    compact: Kompakt
    binder: Mit Heftrand
    landscape: Querformat
    two-up: Zwei je Bogen
    timed: Auf Zeit
    review: Wiederholung
  level:
    auto: Nach den Ergebnissen
mode:
  mix: Eine Mischung…
  ramp: Täglich steigend…
  auto: Nach den Ergebnissen
download:
  sheet: Nur das Blatt laden
  key: Nur die Lösungen laden
  record: Protokoll dieser Aufgaben laden
  config: Einstellungen laden
file:
  sheet: '{name}.pdf'
  key: '{name} - Lösungen.pdf'
  record: '{name} - Protokoll.json'
  review: '{name} - Übungsblätter.pdf'
  review_key: '{name} - Übungsblätter, Lösungen.pdf'
  report: '{name} - Auswertung.pdf'
  backup: worksheets Sicherung {date}.json
pick:
  sheet: Tabellenblatt
  name: Name
  second_name: Zweiter Teil des Namens
  number: Nummer
  reading: Aussprache
  level: Stufe
  none: Keine
  order: Reihenfolge der Namen
  as_listed: Wie in der Liste
  given_first: Vorname zuerst
  family_first: Nachname zuerst
term:
  this: dieser Wert
  roster: Klassenliste
  groups: Gruppen
  after: Frühere Blätter
  marks: Ergebnisse
  sections: Aufgaben
  days: Tage
  preset: Vorlage
  puzzle: Art der Aufgaben
  logo: Logo
  font: Schrift
  column: Name
  reading: Aussprache
  header: Jahrgang und Klasse
  wrong: Falsche Aufgaben
  min: Kleinste Zahl
  max: Größte Zahl
  columns: Spalten
cause:
  marks_row: '{who}'
