# Each message is its cause, then its remedy. {setting} is the setting that it is about.
this: dieser Wert

# Values
no_value:
  - '`{setting}` hat keinen Wert'
  - Tragen Sie einen Wert ein, oder entfernen Sie die Angabe.
not_one_value:
  - '`{setting}` nimmt nur einen Wert'
  - Schreiben Sie einen Wert, und prüfen Sie die Einrückung der Zeilen darunter.
not_a_mapping:
  - '`{setting}` braucht hier Namen mit Werten'
  - 'Schreiben Sie es so: {example}'
not_a_number:
  - '`{setting}` braucht eine Zahl; „{value}“ ist keine'
  - Schreiben Sie nur Ziffern.
not_whole:
  - '`{setting}` braucht eine ganze Zahl, nicht {value}'
  - Runden Sie auf eine ganze Zahl.
number_too_long:
  - '{value} ist als Zahl zu lang'
  - Verwenden Sie höchstens {limit} Ziffern.
out_of_range:
  - '`{setting}` ist {value}; erlaubt ist {low} bis {high}'
  - Wählen Sie einen Wert in diesem Bereich.
comma_in_number:
  - '{value} lässt sich auf zwei Arten lesen'
  - Schreiben Sie Dezimalzahlen mit Punkt, also {point}, und Listen in Klammern, also [2, 5].
point_in_number:
  - '{value} könnte eine Dezimalzahl oder eine Tausenderzahl sein'
  - Schreiben Sie {whole}, oder lassen Sie bei der Dezimalzahl die letzten Nullen weg.
odd_amount:
  - '{value} ist hier nicht möglich'
  - 'Nehmen Sie eine ganze Zahl oder Dezimalzahl über 0 mit höchstens {places} Nachkommastellen.'
inexact_amount:
  - 'Ein Wert wäre {value} und braucht mehr als {places} Nachkommastellen'
  - 'Ändern Sie eine Zahl, sodass nicht gerundet werden muss.'
answer_too_large:
  - 'Das Ergebnis wäre größer als {limit}'
  - 'Nehmen Sie kleinere Zahlen.'
too_fine:
  - '{value} hat zu viele Nachkommastellen oder einen zu großen Nenner'
  - 'Nehmen Sie höchstens vier Nachkommastellen oder einen Nenner bis 100.'
comma_in_list:
  - '{value} könnte eine Zahl sein oder zwei'
  - Schreiben Sie eine Zahl ohne Komma oder eine Liste wie [100, 200].
comma_in_puzzle:
  - '{value} lässt sich auf mehrere Arten lesen'
  - Schreiben Sie {apart} für getrennte Zahlen, {joined} für eine oder {point} für eine Dezimalzahl.
comma_in_problem:
  - '{value} ist in der Schreibweise dieses Blattes keine Zahl'
  - 'Schreiben Sie {point} für eine Kommazahl, oder setzen Sie zwischen zwei Zahlen ein Leerzeichen hinter das Komma.'
point_in_problem:
  - '{value} kann {whole} oder {decimal} bedeuten'
  - 'Schreiben Sie die Zahl, die Sie meinen.'
own_problem:
  - 'Aufgabe {number} in `given`, „{text}“'
  - ''
reversed_bound:
  - Der Bereich {value} läuft rückwärts
  - Schreiben Sie {suggestion}.
text_too_long:
  - '`{setting}` ist länger als die erlaubten {limit} Zeichen'
  - Kürzen Sie den Text.
list_too_long:
  - '`{setting}` hat mehr als die erlaubten {limit} Einträge'
  - Kürzen Sie die Liste.
unknown_choice:
  - '`{setting}` kann nicht „{value}“ sein'
  - 'Zur Wahl stehen: {choices}.'
misspelt_choice:
  - '`{setting}` kann nicht „{value}“ sein'
  - 'Meinten Sie `{suggestion}`? Zur Wahl stehen: {choices}.'
bad_seed:
  - „{value}“ ist kein gültiger Seed
  - Verwenden Sie 1 bis 32 Buchstaben (a bis z), Ziffern oder Bindestriche.
bad_colour:
  - „{value}“ ist keine Farbe
  - Schreiben Sie etwa "#b80d1a" oder red, blue, green oder black.
bad_percentages:
  - Die Prozentangaben müssen zusammen 100 ergeben
  - Geben Sie jeder Stufe einen Prozentwert oder jeder eine Anzahl.
empty_mix:
  - Diese Mischung enthält keine Aufgaben
  - Geben Sie mindestens einer Stufe eine Anzahl.
bad_ramp:
  - '`ramp` braucht eine erste und eine letzte Stufe'
  - Schreiben Sie etwa easy-hard.
min_over_max:
  - '`min` ({min}) ist größer als `max` ({max})'
  - Verringern Sie `min`, oder erhöhen Sie `max`.

# Settings
unknown_key:
  - Hier gibt es keine Einstellung `{setting}`
  - 'Entfernen Sie sie, oder verwenden Sie eine von: {choices}.'
misspelt_key:
  - Hier gibt es keine Einstellung `{setting}`
  - Meinten Sie `{suggestion}`?
duplicate_key:
  - '`{key}` steht auch in Zeile {line}'
  - Behalten Sie eine der beiden. Ein neuer Abschnitt beginnt mit `- `.
doubled_key:
  - '`{name}` ist in zwei Schreibweisen angegeben'
  - Behalten Sie eine der beiden.
belongs_at_top:
  - '`{setting}` gilt für das ganze Blatt, nicht für einen Abschnitt'
  - Setzen Sie die Zeile ohne Einrückung an den Anfang der Datei.
belongs_in_section:
  - '`{setting}` gehört in einen Abschnitt'
  - Setzen Sie die Zeile unter `sections:`, eingerückt wie `puzzle`.
settings_clash:
  - '`{setting}` und `{other}` passen nicht zusammen'
  - Entfernen Sie eine der beiden Angaben.
levels_with_own:
  - 'Alle Aufgaben stehen unter `given`, daher erhält jede Stufe dasselbe Blatt'
  - 'Ergänzen Sie einen Abschnitt ohne `given`, der den Stufen folgt.'
layout_replaced:
  - 'Das ersetzt das ganze bisherige Layout; diese Einstellungen gehen verloren: {names}'
  - 'Um sie zu behalten, schreiben Sie sie in eine Layoutdatei, deren `extends` das neue Layout nennt, und verwenden Sie diese.'
no_effect_with:
  - '`{setting}` hat mit `{other}` keine Wirkung'
  - Entfernen Sie eine der beiden Angaben.
no_effect_without:
  - '`{setting}` wirkt nur zusammen mit: {other}'
  - Ergänzen Sie das, oder entfernen Sie `{setting}`.
newer_format:
  - Diese Datei hat Format {found}; diese Version liest bis Format {known}
  - Installieren Sie eine neuere Version von worksheets.
empty_config:
  - Diese Konfiguration ist leer
  - '`worksheets init` schreibt eine kommentierte Vorlage.'
not_a_config:
  - 'Das ist keine Konfiguration aus Zeilen der Form `name: wert`'
  - '`worksheets init` schreibt eine Vorlage.'
no_sections:
  - Es braucht mindestens einen Abschnitt
  - 'Ergänzen Sie `sections:` und darunter `- puzzle: pyramid`.'
empty_day:
  - 'Dieser Tag hat weder `preset` noch `sections`'
  - 'Ergänzen Sie eines davon. `worksheets list presets` zeigt die Vorlagen.'
book_in_book:
  - '{value} ist ein ganzes Heft und kann kein einzelner Tag sein'
  - 'Erzeugen Sie es allein, oder kopieren Sie seine Tage aus `worksheets init {value}`.'
preset_settings_unused:
  - 'Als einzelner Tag verliert {value} diese Einstellungen: {names}'
  - 'Setzen Sie sie ganz oben; dort gelten sie für jeden Tag.'
no_puzzle_named:
  - Dieser Abschnitt nennt keine Aufgabenart
  - 'Ergänzen Sie `puzzle:` mit einer von: {choices}.'
family_lacks_level:
  - '`{family}` hat keine Stufe `{level}`'
  - 'Wählen Sie eine dieser Stufen: {levels}.'
task_lacks_level:
  - Die Aufgabe `{task}` hat keine Stufe {level}
  - Wählen Sie eine ihrer Stufen ({levels}), oder lassen Sie die Aufgabe offen.

# Problems
no_puzzle:
  - Es wurde keine Aufgabe eingegeben
  - Trennen Sie Reihen mit `;`, und tippen Sie `_` für eine Lücke.
unreadable_question:
  - '„{value}“ lässt sich nicht als Aufgabe für `{family}` lesen'
  - 'Schreiben Sie es wie eines dieser Beispiele: {forms}.'
no_answer:
  - Diese Aufgabe hat keine Lösung
  - Prüfen Sie die Zahlen.
several_answers:
  - Diese Aufgabe hat mehr als eine Lösung
  - Geben Sie eine weitere Zahl vor.
own_breaks_option:
  - Diese Aufgabe passt nicht zu `{option}`
  - Ändern Sie die Aufgabe, oder entfernen Sie `{option}`.
nothing_fits:
  - 'Keine Aufgabe erfüllt diese Einstellungen zugleich: {settings}'
  - 'Lockern Sie eine von: {loosen}.'
none_found:
  - 'Die Suche fand keine Aufgabe zu diesen Einstellungen: {settings}'
  - 'Lockern Sie eine von: {loosen}.'
nearest_levels:
  - 'Manche Stufen sind mit diesen Einstellungen nicht möglich; gedruckt wird die nächstliegende: {changes}'
  - Erweitern Sie für die gewünschten Stufen den Zahlenraum, oder wählen Sie eine höhere Klasse.
substitute:
  - '`{level}` statt `{asked}` in Abschnitt {sections}'
  - ''
substitute_for_pupils:
  - '`{level}` statt `{asked}` in Abschnitt {sections} ({names})'
  - ''
nearest_shared_levels:
  - 'Manche Stufen haben zu wenige Ergebnisse mit der leichtesten gemeinsam; gedruckt wird die nächste passende: {changes}'
  - 'Wählen Sie Stufen, die näher beieinanderliegen, oder entfernen Sie `same_answers`.'
no_shared_answers:
  - 'Diese Stufen von `{family}` haben für `same_answers` zu wenige gemeinsame Ergebnisse'
  - 'Wählen Sie andere Stufen oder eine andere Aufgabe, oder entfernen Sie `same_answers`.'
no_short_answer:
  - '`{setting}` braucht je Aufgabe ein kurzes geschriebenes Ergebnis; `{family}` hat bei `{task}` auf der Stufe {level} Aufgaben ohne ein solches'
  - 'Wählen Sie eine andere Aufgabe oder Stufe, verlangen Sie nur Antworten in Ziffern, falls es dafür eine Option gibt, oder entfernen Sie `{setting}`.'
secret_is_empty:
  - '`secret` enthält keine Buchstaben'
  - 'Schreiben Sie ein Wort oder einen Satz, etwa GUT GEMACHT.'
secret_too_long:
  - '`secret` braucht {needed} Aufgaben, eine je Buchstabe, und der Abschnitt hat {count}'
  - 'Wählen Sie {needed} Aufgaben, oder kürzen Sie das Lösungswort.'
secret_needs_answers:
  - '`secret` braucht {needed} verschiedene Ergebnisse, und diese Einstellungen ergeben weniger'
  - 'Erlauben Sie größere Zahlen oder mehr Stufen, oder wählen Sie ein Lösungswort mit weniger verschiedenen Buchstaben.'
secret_clash:
  - 'Die Aufgaben {first} und {second} haben dasselbe Ergebnis, stünden aber für verschiedene Buchstaben von `secret`'
  - 'Ändern Sie eine der beiden Aufgaben oder die Reihenfolge.'
ramp_lacks_levels:
  - In diesem Abschnitt ist keine Stufe aus `ramp` möglich; er hat die nächstliegende, `{level}`
  - Erweitern Sie den Zahlenraum, oder wählen Sie für `ramp` andere Stufen.
ramp_is_flat:
  - Dieser Abschnitt kann nicht schwerer werden, denn er bleibt `{level}`, und seine Zahlen sind ähnlich groß
  - Erweitern Sie den Zahlenraum oder `ramp`, oder wählen Sie weniger Aufgaben.
swap_beyond_sheet:
  - '`swap` nennt Aufgabe {number}, aber ein Blatt hat nur {count}'
  - Nennen Sie die Nummern, die neben den Aufgaben stehen.
nothing_to_shuffle:
  - 'Keine benachbarten Abschnitte haben dieselbe Anweisung, daher mischt `shuffle` keine miteinander'
  - 'Geben Sie ihnen dieselben `instructions` und keine eigene Überschrift, Linien, Reihenfolge oder ein Beispiel.'
swap_own:
  - Aufgabe {number} ist Ihre eigene, daher lässt `swap` sie stehen
  - Ändern Sie sie unter `given`.
swap_has_no_other:
  - Für Aufgabe {number} gibt es keinen Ersatz, daher lässt `swap` sie stehen
  - Erlauben Sie größere Zahlen, oder wählen Sie weniger Aufgaben.
identical_sheets:
  - '{count} von {total} Kindern bekommen dasselbe Blatt wie ein anderes, weil so wenige Aufgaben passen'
  - 'Erlauben Sie größere Zahlen oder mehr Stufen, oder fügen Sie einen Abschnitt hinzu.'
repeats:
  - Nur {found} verschiedene Aufgaben passen; sie wiederholen sich gleichmäßig
  - Erlauben Sie größere Zahlen oder mehr Stufen, oder wählen Sie weniger Aufgaben.
repeats_one:
  - Nur eine Aufgabe passt; sie wiederholt sich
  - Erlauben Sie größere Zahlen oder mehr Stufen, oder wählen Sie weniger Aufgaben.
repeats_found:
  - Es wurden zu wenige verschiedene Aufgaben gefunden; einige wiederholen sich
  - Erlauben Sie größere Zahlen oder mehr Stufen, oder wählen Sie weniger Aufgaben.

# Limits
too_many_on_sheet:
  - Ein Blatt hätte {found} Aufgaben; die Grenze ist {limit}
  - Wählen Sie weniger Aufgaben und dafür mehr Blätter.
too_many_sheets:
  - Das wären {found} Blätter; die Grenze ist {limit}
  - Wählen Sie weniger Blätter, oder teilen Sie die Klassenliste.
too_many_problems:
  - Das wären {found} Aufgaben; die Grenze ist {limit}
  - Wählen Sie weniger Blätter oder Aufgaben.
too_many_pngs:
  - '{found} Seiten sind zu viele für Bilder; die Grenze ist {limit}'
  - Lassen Sie `--png` weg, oder nutzen Sie `reprint --only`.
too_deep:
  - Die Einstellungen sind tiefer als {limit} Ebenen verschachtelt
  - Entfernen Sie überzählige Klammern, Einrückungen oder erweiterte Layouts.
too_many_values:
  - Diese Datei hat mehr als die erlaubten {limit} Werte
  - Kürzen Sie die Datei, oder teilen Sie sie auf.

# Pages
overflow:
  - Diese {found} Aufgaben brauchen {needed} Seiten, erlaubt sind {pages}; {most} würden passen
  - 'Wählen Sie {most} Aufgaben, setzen Sie `pages` auf {needed}, oder versuchen Sie: {ways}.'
too_large_for_page:
  - Eine Aufgabe braucht hier {needed} mm; auf der Seite ist Platz für {room} mm
  - 'Verkleinern Sie die Aufgaben, oder versuchen Sie: {ways}.'
larger_paper:
  - 'größeres Papier'
  - ''
one_to_a_leaf:
  - 'nur ein Blatt pro Bogen'
  - ''
other_orientation:
  - 'Querformat'
  - ''
upright_page:
  - 'Hochformat'
  - ''
compact_layout:
  - 'das Layout `compact`'
  - ''
too_many_columns:
  - '{columns} Spalten passen nicht auf die Seite; {most} würden passen'
  - 'Setzen Sie `columns: {most}` oder `auto`, oder wählen Sie größeres Papier.'
no_room:
  - Papier und Ränder lassen nur {width} × {height} mm; nötig sind 70 × 70
  - Wählen Sie größeres Papier oder kleinere Ränder.
unprintable:
  - Keine Schrift enthält das Zeichen {character} ({code})
  - Entfernen Sie es, oder nennen Sie im Layout unter `font` eine TrueType-Schrift, die es enthält.
unprintable_name:
  - Keine Schrift enthält das Zeichen {character} ({code}) im Namen {name}
  - Schreiben Sie den Namen anders, oder nennen Sie im Layout unter `font` eine passende TrueType-Schrift.
layout_loop:
  - Das Layout {file} erweitert sich selbst
  - Setzen Sie `extends` auf ein anderes Layout, etwa standard.
bad_font:
  - '{file} ist keine einbettbare TrueType-Schrift'
  - Verwenden Sie eine .ttf- oder .ttc-Datei; die meisten .otf-Dateien gehen nicht.
bad_logo:
  - '{file} ist kein lesbares Bild'
  - Speichern Sie es als PNG oder JPEG.
logo_too_large:
  - '{file} hat mehr als die erlaubten {limit} Megapixel'
  - Speichern Sie eine kleinere Kopie; 600 Pixel Breite genügen.

# Files
missing_file:
  - Die Datei {file} gibt es nicht
  - Prüfen Sie den Namen. Pfade in einer Konfiguration beginnen in deren Ordner.
not_a_file:
  - '{file} ist keine Datei'
  - Nennen Sie eine Datei, keinen Ordner.
unreadable_file:
  - '{file} lässt sich nicht lesen'
  - Schließen Sie Programme, die sie geöffnet haben, und prüfen Sie die Leserechte.
file_too_large:
  - '{file} ist größer als die erlaubten {limit} MB'
  - Prüfen Sie, ob es die richtige Datei ist, oder speichern Sie eine kleinere.
no_files_here:
  - '`{setting}` nennt eine Datei; diese Seite öffnet keine Dateien über ihren Namen'
  - Entfernen Sie die Angabe, oder nutzen Sie `worksheets build`.
unknown_preset:
  - Es gibt keine Datei oder Vorlage „{value}“
  - '`worksheets list presets` zeigt die Vorlagen.'
misspelt_preset:
  - Es gibt keine Datei oder Vorlage „{value}“
  - Meinten Sie `{suggestion}`?
no_configs:
  - Der Ordner {folder} enthält keine Konfigurationen
  - Deren Namen enden auf .yaml oder .yml.
worker_died:
  - Der Prozess, der {config} erstellte, endete plötzlich
  - Vielleicht fehlte Speicher. Erstellen Sie sie einzeln oder mit weniger Blättern.
unknown_encoding:
  - Die Zeichenkodierung dieser Datei ist nicht erkennbar
  - Speichern Sie sie als UTF-8 (in Excel als „CSV UTF-8“ oder .xlsx).
not_plain_text:
  - Das ist ein formatiertes Dokument, kein reiner Text
  - Speichern Sie es als reinen Text.
control_character:
  - Diese Zeile enthält das unsichtbare Zeichen {character}
  - Tippen Sie die Zeile neu.
comment_in_text:
  - 'Der Text nach ` # ` ist ein Kommentar und wird nicht gedruckt'
  - Setzen Sie den ganzen Text in Anführungszeichen, um ihn zu drucken.
bad_line:
  - Diese Zeile ist kein gültiges YAML
  - 'Schreiben Sie sie so, mit denselben Leerzeichen: `{corrected}`'
bad_yaml:
  - Etwa ab hier ist die Datei kein gültiges YAML
  - 'Schreiben Sie `name: wert`, rücken Sie einheitlich ein, und schließen Sie Klammern und Anführungszeichen.'
bad_alias:
  - Dieser Alias verweist auf keine frühere Gruppe
  - Markieren Sie die Gruppe weiter oben mit `&name`.
two_documents:
  - Nach `---` beginnt hier eine zweite Konfiguration
  - Entfernen Sie `---`, oder speichern Sie jede in einer eigenen Datei.
cannot_write:
  - '{file} lässt sich nicht schreiben; nichts wurde geändert'
  - Wählen Sie mit `--out` einen anderen Ordner, oder prüfen Sie die Schreibrechte.
file_in_use:
  - '{file} ist in einem anderen Programm geöffnet; nichts wurde geändert'
  - Schließen Sie die Datei, und versuchen Sie es erneut.
out_of_memory:
  - 'Der freie Arbeitsspeicher reicht nicht; nichts wurde geändert'
  - 'Erstellen Sie weniger Blätter auf einmal, oder schließen Sie andere Programme.'
cannot_open:
  - '{file} wurde gespeichert, ließ sich aber nicht öffnen'
  - 'Öffnen Sie die Datei in ihrem Ordner.'
font_forbids_embedding:
  - 'Die Lizenz von {file} erlaubt es nicht, die Schrift in ein PDF einzubetten'
  - 'Nehmen Sie eine andere Schrift, etwa eine unter der Open Font License.'
disk_full:
  - Der Datenträger ist zu voll für {file}; nichts wurde geändert
  - Schaffen Sie Platz, oder wählen Sie mit `--out` einen anderen Ort.

# Class lists
bad_roster:
  - Diese Klassenliste lässt sich nicht lesen
  - Speichern Sie sie ohne Kennwort als .xlsx oder CSV.
roster_too_large:
  - Diese Klassenliste überschreitet die Grenze von {pupils} Kindern, {megabytes} MB oder einer Million Zellen
  - Kopieren Sie nur die Namen in eine neue Datei.
spaced_columns:
  - Die Spalten dieser Klassenliste sind durch Leerzeichen getrennt, die auch in Namen stehen
  - Speichern Sie sie als .xlsx oder CSV, oder behalten Sie nur die Namen.
no_pupils:
  - In dieser Klassenliste wurden keine Kinder gefunden
  - Schreiben Sie einen Namen je Zeile unter eine Überschrift wie „Name“.
which_column:
  - 'Mehrere Spalten könnten die Namen enthalten: {found}'
  - Überschreiben Sie nur diese Spalte mit „Name“, oder wählen Sie sie über ihren Buchstaben, etwa B.
no_such_column:
  - Die Klassenliste hat keine Spalte „{value}“
  - 'Zur Wahl stehen: {found}.'
which_sheet:
  - 'Mehrere Tabellenblätter könnten die Kinder enthalten: {found}'
  - Wählen Sie eines über seinen Namen oder seine Nummer.
no_readings:
  - Die Klassenliste enthält keine Lesungen
  - Ergänzen Sie eine Spalte ふりがな, oder entfernen Sie `reading`.
some_lack_readings:
  - 'Für diese Kinder fehlt die Lesung; gedruckt wird ihr Name: {names}'
  - Tragen Sie ihre ふりがな ein.
open_quote:
  - Ein Anführungszeichen in Zeile {row} der Klassenliste wird nicht geschlossen
  - Schließen oder entfernen Sie es.
name_too_long:
  - Der Name in Zeile {row} ist länger als die erlaubten {limit} Zeichen
  - Kürzen Sie ihn, oder wählen Sie die richtige Spalte.
unnumbered_rows:
  - 'Diese Zeilen der Klassenliste haben keine Nummer und zählen als Kinder: {rows}'
  - Geben Sie jedem Kind eine Nummer, und entfernen Sie andere Zeilen.
rounded_ids:
  - 'In diesen Zeilen der Klassenliste wurde die Nummer oder ID gerundet, etwa zu 1,23E+11, und wird nicht verwendet: {rows}'
  - Formatieren Sie die Spalte als Text, geben Sie die Nummern neu ein, und speichern Sie die Datei.
skipped_row:
  - Zeile {row} der Klassenliste sieht wie eine Notiz aus und wurde ausgelassen
  - Wenn es ein Kind ist, füllen Sie die Zeile wie die anderen aus.
unknown_pupil_level:
  - 'Die Klassenliste hat Stufen, die weder Stufe noch Gruppe sind: {found}'
  - 'Verwenden Sie {choices}, oder legen Sie die Bedeutung fest: `groups: {example}`.'
no_names:
  - 'Keine Spalte dieser Klassenliste enthält Namen'
  - 'Ergänzen Sie eine Spalte „Name“. Benutzernamen, IDs und Stufen werden nie als Namen gedruckt.'
nameless_row:
  - 'Zeile {rows} der Klassenliste hat eine Nummer oder Formel, aber keinen Namen, und bekommt kein Blatt'
  - 'Tragen Sie den Namen ein, oder korrigieren Sie die Formel und speichern Sie neu.'
nameless_rows:
  - 'Die Zeilen {rows} der Klassenliste haben eine Nummer oder Formel, aber keinen Namen, und bekommen kein Blatt'
  - 'Tragen Sie die Namen ein, oder korrigieren Sie die Formeln und speichern Sie neu.'
skipped_heading:
  - 'Zeile {row} der Klassenliste sieht wie Überschriften aus und wurde ausgelassen'
  - 'Wenn es ein Kind ist, ergänzen Sie eine erste Zeile mit „Name“.'
hidden_rows:
  - 'Diese ausgeblendeten Zeilen der Klassenliste wurden wie die anderen gelesen: {rows}'
  - 'Um ein Kind auszulassen, löschen Sie die Zeile in einer Kopie der Datei.'
no_class:
  - 'Die Klassenliste nennt keine Klasse, daher bleibt das Feld leer'
  - 'Ergänzen Sie eine Spalte „Klasse“, oder entfernen Sie `header`.'
roster_read:
  - 'Klassenliste: {count} aus {source}; von {first} bis {last}; übergangene Zeilen: {passed}'
  - ''
roster_inline:
  - 'den Einstellungen'
  - ''
same_names:
  - 'Kinder mit gleichem Namen lassen sich nur an ihrer Reihenfolge in der Liste unterscheiden: {names}'
  - Geben Sie jedem eine Nummer oder ID, damit es seine Aufgaben behält, wenn sich die Liste ändert.
doubtful_history:
  - 'Es ist unklar, wem welche früheren Blätter gehören; gemieden werden die aller Kinder dieses Namens: {names}'
  - Geben Sie jedem Kind eine Nummer oder ID, die von Liste zu Liste gleich bleibt.

# Records
damaged_record:
  - 'Dieses Protokoll ist beschädigt oder keines: {part} ist verändert'
  - Verwenden Sie die unveränderte .json-Datei, die mit dem Blatt geschrieben wurde.
record_start:
  - sein Aufbau
  - ''
record_sheet:
  - Blatt {sheet}
  - ''
record_problem:
  - Aufgabe {problem} auf Blatt {sheet}
  - ''
record_changed:
  - Die Aufgaben oder Kinder in dieser Datei wurden geändert; sie passt vielleicht nicht zu den gedruckten Blättern
  - Vergleichen Sie den Code in der Fußzeile, oder nehmen Sie eine Sicherungskopie.
bad_code:
  - „{value}“ ist kein Code eines Blattes
  - Geben Sie die acht Zeichen vom Anfang der Fußzeile ein, etwa K7M2-9QX4.
code_not_found:
  - Unter {folders} enthält keine Datei das Blatt {code}
  - Prüfen Sie den Code, oder nennen Sie den Ordner mit den .json-Dateien.
only_by_sheet:
  - Blatt {number} gehört {name}; diese Nummer in der Klassenliste hat {other}
  - '`--only` meint die Nummer in der Fußzeile. Um ein Kind zu wählen, nennen Sie seinen Namen.'
no_such_sheet:
  - Dieses Protokoll hat kein Blatt und kein Kind „{value}“
  - Nennen Sie eine Nummer von {first} bis {last} oder den vollen Namen eines Kindes.

# The browser page
too_many_for_browser:
  - Das wären {found} Aufgaben; der Speicher eines Browsers reicht für {limit}
  - Erstellen Sie weniger Blätter auf einmal.
browser_too_old:
  - Dieser Browser ist für diese Seite zu alt
  - Öffnen Sie die Datei in einer aktuellen Version von Chrome, Edge oder Firefox.
page_incomplete:
  - Diese Datei ist unvollständig oder beschädigt
  - Laden Sie sie erneut herunter, oder kopieren Sie sie noch einmal.
page_failed:
  - 'Die Seite konnte das nicht ausführen ({reason})'
  - Speichern Sie eine Sicherung, schließen Sie andere Tabs und öffnen Sie die Datei in einem aktuellen Browser neu.
program_missing:
  - 'Für die Seite in einer Datei wird `{program}` gebraucht, es wurde aber nicht gefunden'
  - Installieren Sie Node.js 20 oder neuer, das npm enthält, und starten Sie den Befehl erneut.
pip_missing:
  - Für die Seite in einer Datei wird pip gebraucht, das diesem Python fehlt
  - Führen Sie `python -m ensurepip` aus und danach diesen Befehl erneut.
download_failed:
  - '{program} konnte {package} nicht laden: {reason}'
  - Prüfen Sie das Netzwerk sowie Registry und Proxy von {program}. Schon Geladenes bleibt erhalten.
wrong_download:
  - 'Das von {program} geladene {package} ist nicht die festgelegte Datei; sein SHA-256 ist {found}'
  - Es wurde nichts erstellt. Prüfen Sie die Registry von {program}.
node_failed:
  - 'Node.js konnte {tool} nicht ausführen: {reason}'
  - Prüfen Sie, ob `node --version` 20 oder mehr zeigt.
cache_unusable:
  - 'Der Ordner {folder} ist für Downloads nicht nutzbar: {reason}'
  - Geben Sie mit `--cache` einen anderen an.
ports_busy:
  - Die Ports {first} bis {last} sind alle belegt
  - Wählen Sie mit `--port` einen anderen.
bad_request:
  - Die Seite hat etwas Unlesbares gesendet
  - Laden Sie die Seite neu.

# Marks
bad_marks:
  - 'Diese Korrekturtabelle lässt sich nicht lesen'
  - 'Speichern Sie sie ohne Passwort als .xlsx oder CSV.'
no_marks_table:
  - 'Diese Datei hat keine Zeilen unter den Überschriften `wrong` und `sheet` oder `name`'
  - 'Füllen Sie die Tabelle aus, die `worksheets marks` schreibt, und behalten Sie ihre Überschriften.'
several_marks_tables:
  - 'Mehr als ein Tabellenblatt dieser Datei enthält Korrekturen'
  - 'Speichern Sie das gemeinte als eigene Datei.'
marks_row:
  - 'Zeile {row} ({who})'
  - ''
marks_date:
  - '„{value}“ sieht aus wie ein Datum; Tabellenprogramme machen eines aus Einträgen wie 3-5'
  - 'Geben Sie die Nummern mit Leerzeichen neu ein, etwa 3 4 5.'
marks_decimal:
  - '„{value}“ wurde vielleicht als Kommazahl gelesen; dabei geht die 0 von 10 oder 20 verloren'
  - 'Geben Sie die Nummern mit Leerzeichen neu ein, etwa 3 10.'
marks_rounded:
  - '„{value}“ ist eine Zahl, die das Tabellenprogramm gerundet hat'
  - Formatieren Sie die Spalte als Text, geben Sie die Zahl neu ein, und speichern Sie die Datei.
marks_unreadable:
  - '„{value}“ ist keine Liste von Aufgaben'
  - 'Schreiben Sie die Nummern der falschen Aufgaben, etwa 3 7 12, oder ok oder fehlt.'
marks_beyond_sheet:
  - 'Dieses Blatt hat {count} Aufgaben und keine Aufgabe {number}'
  - 'Schreiben Sie die gedruckten Nummern, mit Leerzeichen dazwischen.'
marks_in_two_cells:
  - 'Neben `wrong` steht {value} in einer Spalte ohne Überschrift'
  - 'Schreiben Sie alle falschen Aufgaben in eine Zelle, oder geben Sie der Spalte eine Überschrift.'
marks_for_nobody:
  - 'Diese Zeile hat einen Eintrag, aber weder Blatt noch Namen'
  - 'Tragen Sie die Nummer aus der Fußzeile ein, oder löschen Sie die Zeile.'
marks_no_sheet:
  - 'Das Protokoll hat kein Blatt und kein Kind „{value}“'
  - 'Vergleichen Sie mit der Fußzeile des Blatts, und prüfen Sie, ob es das richtige Protokoll ist.'
marks_which_sheet:
  - 'Das könnte jedes der Blätter {numbers} sein'
  - 'Füllen Sie die Spalte `sheet` nach der Fußzeile aus.'
marks_of_another_record:
  - 'Kein Blatt dieses Protokolls hat den Code {code}; die Einträge gehören zu einem anderen'
  - '`worksheets find {code}` findet das richtige Protokoll.'
marks_row_torn:
  - 'In dieser Zeile steht {value}, aber Blatt {sheet} hat {stored}'
  - 'Berichtigen Sie die Zeile. Wurden nur einzelne Spalten sortiert, sortieren Sie stattdessen ganze Zeilen.'
marked_twice:
  - 'Blatt {sheet} steht auch in Zeile {row}'
  - 'Behalten Sie eine Zeile. Hatten mehrere Kinder dasselbe Blatt, tragen Sie in jede Zeile einen Namen ein.'
nothing_marked:
  - 'Noch ist nichts eingetragen'
  - 'Tragen Sie unter `wrong` die Nummern der falschen Aufgaben, ok oder fehlt ein, und speichern Sie.'
unmarked:
  - 'Blätter ohne Eintrag ({count}) bekommen kein Übungsblatt: {names}'
  - 'Schreiben Sie ok, wenn alles richtig war, und fehlt für ein abwesendes Kind.'
unmarked_earlier:
  - 'Blätter ohne Eintrag ({count}) zählen nicht: {names}'
  - 'Schreiben Sie ok, wenn alles richtig war, und fehlt für ein abwesendes Kind.'
wrong_needs_one_sheet:
  - '`--wrong` gilt für ein Blatt, und dieses Protokoll hat {count}'
  - 'Wählen Sie eines mit `--only`, oder füllen Sie die Tabelle von `worksheets marks` aus.'
marks_without_record:
  - 'Es ist unklar, zu welchem Protokoll unter `after` diese Tabelle gehört'
  - 'Nennen Sie zu jedem Protokoll eine Tabelle in derselben Reihenfolge, oder behalten Sie die Spalte `code`.'
marks_need_records:
  - '`marks` braucht die Protokolle der korrigierten Blätter'
  - 'Nennen Sie sie unter `after`.'
facts_not_returned:
  - 'Falsche Aufgaben kehren nicht wieder, weil `same_answers` allen dieselben Ergebnisse gibt'
  - 'Entfernen Sie `same_answers`, oder nutzen Sie `worksheets review`.'
marks_of_others:
  - "Keiner dieser Einträge gehört zu einem Kind dieser Blätter; keine Stufe folgt ihnen"
  - "Verwenden Sie die Klassenliste, mit der die korrigierten Blätter erstellt wurden."
