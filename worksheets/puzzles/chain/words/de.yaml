name: Kettenpunkte
summary: Gruppen von Steinen platzen Zug um Zug, und ein Bonus vervielfacht die Punkte.
rule: Berühren sich 4 oder mehr Steine einer Farbe (Form), platzen sie. Der Rest fällt und kann im nächsten Zug der Kette platzen.
short_rule: Zug um Zug platzen Gruppen von Steinen. Jede Farbe hat ihre Form.
task:
  score: Fülle die Tabelle aus und addiere.
  garbage: Berechne die Summe. Wie viele Blöcke gibt es dafür? Welcher Rest bleibt?
  compare: Welche Kette bringt mehr Blöcke? Kreise erst deinen Tipp ein, rechne dann.
  estimate: Überschlage die Blöcke. Rechne dann genau und vergleiche.
  missing: Eine Gruppe ist verdeckt. Wie viele Steine hat sie? Probiere, bis die Summe stimmt.
primer:
  link: "Zug {link}: {count} platzen"
  fall: fallen
  send: senden
rules:
  points: Punkte je Zug = Steine · 10 · Gesamtbonus
  bonus: Gesamtbonus = Kette + Farbe + Bonus jeder Gruppe
  bonus_one_colour: Gesamtbonus = Kettenbonus + Gruppenbonus
  zero: Bei Gesamtbonus 0 nimm 1.
  cap: Ist er größer als 999, nimm 999.
  blocks: Je 70 Punkte senden dem Gegner 1 Block.
  drop: Addiere den Fallbonus, bevor du teilst.
  shortcut: Fünf Züge mit je 4 Steinen bringen etwa 70 Blöcke.
  extra: Extrablöcke = (Steine − 4) · Extra je Stein.
  estimate: Überschlag = 70 + alle Extrablöcke. Runde nicht.
  error: Unterschied = Abstand zwischen Überschlag und Blöcken.
table:
  link: Zug
  colours: Farben
  size: Gruppengröße
  chain: Kettenbonus
  colour: Farbbonus
  group: Gruppenbonus
  extra: Extra je Stein
  or_more: ab {value}
head:
  link: Zug
  pops: Das platzt
  extra: Extrablöcke
  pieces: Steine
  bonus: Bonus
  chain: Kette
  colour: Farbe
  group: Gruppe
  total: gesamt
  points: Punkte
  try: Versuch
field:
  score: Summe
  drop: Fallbonus
  blocks: Blöcke
  left: Rest
  estimate: Überschlag
  error: Unterschied
  guess: "Mein Tipp:"
  more: "Ergebnis:"
  hidden: Verdeckte Steine
why:
  bonus: "Bonus in Zug {link}: {sum}"
  points: "Punkte: {product}"
  decides: "Der größte Vorsprung kommt aus Zug {link}: {more} gegen {less} Punkte."
  chain: Kette {value}
  colour: Farbe {value}
  group: {one: "Gruppe {value}", other: "Gruppen {value}"}
  kept: "{bonus}, also {value}"
  score: "Summe: {sum}"
  blocks: "Blöcke: {division} = {blocks} Rest {left}"
  estimate: "Überschlag: {sum}"
  error: "Unterschied: {error}"
  needed: Zug {link} muss {sum} bringen.
  too_few: "Mit {size}: {product}, zu wenig."
  fits: "Mit {size}: {product}, das passt."
answer:
  score: "{score} Punkte"
  blocks:
    one: "{score} Punkte, 1 Block, Rest {left}"
    other: "{score} Punkte, {count} Blöcke, Rest {left}"
  estimate: "Überschlag {estimate}"
  more: "{side} bringt mehr (A {first}, B {second})"
  size: "{size} verdeckte Steine"
task_name:
  score: Punkte berechnen
  garbage: Blöcke und Rest
  compare: Was bringt mehr?
  estimate: Überschlagen und prüfen
  missing: Die verdeckte Gruppe
level_help:
  starter: die Punkte, mit einer Gruppe je Zug
  easy: die Punkte, mit mehreren Gruppen in einem Zug
  medium: weiter bis zu Blöcken und Rest
  hard: zwei Ketten vergleichen oder überschlagen
  expert: von der Summe auf eine verdeckte Gruppe schließen
measure:
  links: {one: 1 Zug, other: "{count} Züge"}
  colours: {one: 1 Farbe je Zug, other: "{count} Farben zugleich"}
option:
  links: Züge
  colours: Farben zugleich
  group: Steine je Gruppe
  drop: Fallbonus
  introduce: Bilder und Musterzeile
message:
  small_group:
    - Zug {link} hat eine Gruppe der Größe {size}, aber Gruppen platzen erst ab 4 Steinen
    - Geben Sie ihr mindestens 4 Steine oder lassen Sie sie weg.
  small_group_option:
    - "`group` erlaubt die Größe {size}, aber Gruppen platzen erst ab 4 Steinen"
    - Beginnen Sie bei 4, etwa mit 4-6.
  large_group:
    - Zug {link} hat eine Gruppe mit {size} Steinen, die Grenze liegt bei {most}
    - Trennen Sie Gruppen mit Leerzeichen und Züge mit `;`, wie in `4; 4 6`.
  not_a_group:
    - „{value}“ ist keine Gruppe
    - Schreiben Sie die Zahl der Steine oder `_` zum Verdecken. Ein Buchstabe von a bis e nennt die Farbe, wie in `4a`.
  not_whole:
    - Steine und Punkte sind ganze Zahlen, {value} ist keine
    - Schreiben Sie ganze Zahlen, wie in `4; 4 6`.
  link_count:
    - eine Kette hat 1 bis {most} Züge, diese hat {links}
    - Trennen Sie Züge mit `;` oder einer neuen Zeile, die Gruppen eines Zuges nur mit Leerzeichen.
  group_count:
    - ein Zug hat 1 bis {most} Gruppen, Zug {link} hat {found}
    - Trennen Sie Züge mit `;` oder einer neuen Zeile.
  too_many_colours:
    - Zug {link} braucht mehr als die {most} Farben, die es gibt
    - Trennen Sie Züge mit `;`. Gruppen gleicher Farbe erhalten denselben Buchstaben, wie in `4a 5a`.
  two_chains:
    - die Aufgabe `compare`, und nur sie, hat genau zwei Ketten
    - Schreiben Sie `vs` dazwischen, wie in `4; 5 vs 5; 4`.
  one_hidden:
    - die Aufgabe `missing`, und nur sie, hat genau eine verdeckte Gruppe und eine Summe
    - Schreiben Sie `_` für die Gruppe und die Summe hinter `=`, wie in `4; _; 4 = 1180`.
  score_range:
    - eine Summe liegt zwischen 0 und {most}
    - Berichtigen Sie die Zahl hinter `=`.
  drop_range:
    - ein Fallbonus liegt zwischen 0 und {most}, und `compare` und `missing` haben keinen
    - Ändern oder entfernen Sie `drop`.
  one_drop:
    - eine eigene Kette hat genau einen Fallbonus, keinen Bereich
    - Geben Sie für `drop` eine einzelne Zahl an.
  tie:
    - "beide Ketten bringen gleich viele Blöcke: {blocks}"
    - Ändern Sie eine Gruppe in einer der Ketten.
  no_size:
    - keine Größe der verdeckten Gruppe ergibt die Summe {score}
    - Prüfen Sie die Summe. Mit {size} verdeckten Steinen wäre sie {nearest}.
  shortcut_chain:
    - der Überschlag gilt nur für fünf Züge mit je einer Gruppe
    - Schreiben Sie eine Kette wie `4; 5; 5; 5; 4` oder wählen Sie eine andere Aufgabe.
  shortcut_option:
    - der Überschlag gilt nur für fünf Züge mit je einer Gruppe, was `{setting}` nicht zulässt
    - Entfernen Sie `{setting}` oder wählen Sie eine andere Aufgabe.
  starter_colours:
    - in der Stufe `starter` platzt je Zug nur eine Farbe, was `colours` nicht zulässt
    - "Beginnen Sie bei 1, etwa mit 1-2, oder wählen Sie eine höhere Stufe."
  easy_colours:
    - in der Stufe `easy` platzen in einem Zug mehrere Farben, was `colours` nicht zulässt
    - Erhöhen Sie `colours` oder wählen Sie die Stufe `starter`.
skill:
  one-colour: "je eine Farbe"
  several-colours: "mehrere Farben zugleich"
