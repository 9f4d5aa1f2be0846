name: Perlenketten
summary: Addiere Perlen, die auf einer Kette nebeneinanderliegen.
rule: Nimm eine Perle oder mehrere nebeneinander und addiere.
task:
  totals: Male die Perlen an, die zusammen die Summe ergeben.
  missing: Streiche jede Summe durch, die du bilden kannst. Kreise die anderen ein.
  complete: Fülle die leeren Perlen so, dass du jede Summe im Zahlenfeld bilden kannst.
  arrange: Erfinde eine Kette, mit der du jede Summe im Zahlenfeld bilden kannst. Es kann mehrere Lösungen geben.
hint:
  one: "Tipp: Alle Perlen zusammen ergeben {all}."
  other: "Tipp: Die leeren Perlen ergeben zusammen {rest}. Eine ist die kleinste Summe, die dir noch fehlt."
make: Summe
sum: gesamt
apart: mit Lücke
use: "Nimm diese Perlen:"
try_here: Hier kannst du probieren.
turned: Gedreht oder gespiegelt ist sie auch richtig.
also_right: "Ebenfalls richtig, auch gedreht oder gespiegelt:"
none_missing: keine Summe fehlt
why:
  runs_of: {one: "1 Perle: {sums}", other: "{count} Perlen: {sums}"}
  missing: "Nicht möglich: {totals}"
  counting: "Man kann auf {beads} · {fewer} + 1 = {runs} Arten Perlen nehmen. Also ergeben alle zusammen {runs}, und keine Summe kommt doppelt vor."
  smallest: Die kleinste Summe, die noch fehlt, ist {value}. Also ist {value} eine Perle.
  not_there: "Mit {letter} = {value} gibt es {total} doppelt: als {first} und als {second}."
  fails_later: Mit {value} bei {letters} scheitert jede Fortsetzung.
  so: Also ist {beads}.
  sets:
    one: 1 und 2 gehen nur als einzelne Perlen. Es bleibt ein Perlensatz.
    other: 1 und 2 gehen nur als einzelne Perlen. Es bleiben {count} Perlensätze.
  place_one: Lege die 1. Nachbarn dürfen zusammen keine andere Perle ergeben.
  table: Suche in den übrigen Reihenfolgen nach einer doppelten Summe.
  head: {beads: Perlen, apart: Nie Nachbarn, orders: Reihenfolge (doppelte Summe)}
  found:
    one: Nur {rings} passt, auch gedreht oder gespiegelt.
    other: "{count} Ketten passen, auch gedreht oder gespiegelt: {rings}."
  each_total: So bildet {ring} jede Summe
task_name: {totals: Summen anmalen, missing: Fehlende Summen finden, complete: Kette ergänzen, arrange: Kette erfinden}
level_help:
  starter: "Summen: eine oder zwei Perlen anmalen (4 Perlen, 4 Summen)"
  easy: "Summen: manche brauchen drei oder mehr Perlen (5 Perlen, 6 Summen)"
  medium: "Fehlende Summen: alle Möglichkeiten durchgehen (4 Perlen)"
  hard: "Ergänzen: Lücken so füllen, dass jede Summe möglich ist (4 bis 6 Perlen)"
  expert: "Erfinden: eine ganze Kette finden, die jede Summe bildet (5 Perlen)"
measure:
  longest: {one: einzelne Perlen, other: "bis zu {count} Perlen nebeneinander"}
  missing: {one: 1 Summe fehlt, other: "{count} Summen fehlen"}
  blanks: {one: 1 Lücke, other: "{count} Lücken"}
  rings: {one: 1 Kette, other: "{count} Ketten"}
  sets: {one: 1 Perlensatz zu prüfen, other: "{count} Perlensätze zu prüfen"}
option:
  beads: Perlen
  largest: Größte Perle
  totals: Gesuchte Summen
  blanks: Leere Perlen
  listed: Perlen vorgeben
  trials: Ketten zum Probieren
message:
  no_perfect_ring:
    - "es gibt keine perfekte Kette mit {beads} Perlen: Ihre {runs} Abschnitte müssten 1 bis {runs} je einmal ergeben, und eine vollständige Suche zeigt, dass das nicht geht"
    - "Wählen Sie eine dieser Perlenzahlen: {sizes}."
  needs_larger:
    - eine solche perfekte Kette mit {beads} Perlen braucht eine Perle ab {least}, und `largest` ist {largest}
    - Erhöhen Sie `largest` auf {least} oder nehmen Sie weniger Perlen.
  sheet_size:
    - auf einem Blatt hat die Aufgabe `{task}` {least} bis {most} Perlen, nicht {beads}
    - Nehmen Sie zum Drucken {least} bis {most} Perlen.
  few_numbers:
    - "{beads} verschiedene Perlen brauchen Zahlen bis {beads}, und `largest` ist {largest}"
    - Erhöhen Sie `largest` oder verringern Sie `beads`.
  too_many_totals:
    - auf der Stufe `{level}` bilden {beads} Perlen höchstens {most} Summen
    - Verlangen Sie weniger Summen oder erhöhen Sie `beads`.
  too_many_blanks:
    - bei {beads} Perlen ist `blanks` höchstens {most}, sonst passt auch das Spiegelbild
    - Verringern Sie `blanks`, erhöhen Sie `beads` oder wählen Sie die Aufgabe `arrange`.
  long_strip:
    - diese Perlen ergeben {total}, und das Zahlenfeld eines Blatts endet bei {limit}
    - Nehmen Sie zum Drucken kleinere Zahlen.
  wide_bead:
    - auf einem Blatt trägt eine Perle eine Zahl bis {limit}
    - Nehmen Sie zum Drucken kleinere Zahlen.
  not_made:
    - kein Abschnitt der Kette ergibt {totals}
    - Fragen Sie nach anderen Summen oder ändern Sie eine Perle.
  made_twice:
    - mehr als ein Abschnitt der Kette ergibt {totals}
    - Fragen Sie nach anderen Summen oder ändern Sie eine Perle.
  none_missing:
    - diese Kette bildet jede Summe von 1 bis {total}, also fehlt keine
    - Schreiben Sie zum Drucken `_` für einige Perlen, oder `;` und die gesuchten Summen.
  several_fillings:
    - diese Kette lässt sich auf {count} Arten ergänzen, Spiegelbilder mitgezählt
    - Geben Sie eine Zahl mehr vor, zum Beispiel auf Perle {place}.
  wrong_sum:
    - eine perfekte Kette mit {beads} Perlen ergibt {runs}, die vorgegebenen Perlen aber {found}
    - Berichtigen Sie die Liste oder lassen Sie sie weg.
  repeated_total:
    - diese Perlen bilden {total} schon doppelt, eine perfekte Kette aber jede Summe nur einmal
    - Ändern Sie eine Perle oder lassen Sie sie leer.
  no_filling:
    - keine Kette mit diesen Perlen bildet jede Summe von 1 bis {runs}
    - Ändern Sie eine Perle. Wer eine ganz leere Kette lösen lässt, erhält alle perfekten Ketten dieser Größe.
  rows:
    - eine Kette hat eine oder zwei Zeilen, diese hat {rows}
    - Schreiben Sie die Perlen in eine Zeile. Gesuchte Summen oder vorgegebene Perlen folgen nach einem `;`.
  not_counting:
    - Perlen und Summen sind ganze Zahlen ab 1, „{value}“ ist keine
    - Nehmen Sie eine ganze Zahl. Nur eine Perle der Kette darf `_` sein.
  bead_count:
    - eine Kette hat 1 bis {most} Perlen, diese hat {beads}
    - Nehmen Sie höchstens {most} Perlen, mit Leerzeichen dazwischen.
  bead_range:
    - eine Perle trägt eine Zahl von 1 bis {limit}, nicht {value}
    - Nehmen Sie eine Zahl in diesen Grenzen.
  shape_of_totals:
    - die Aufgabe `totals` braucht eine Kette ohne Lücke und 1 bis {most} verschiedene Summen
    - Schreiben Sie sie wie `2 5 3 9; 7 12 17`.
  shape_of_missing:
    - die Aufgabe `missing` braucht eine Kette ohne Lücke und nichts dahinter
    - Schreiben Sie sie wie `2 5 3 9`.
  shape_of_complete:
    - die Aufgabe `complete` braucht eine Kette mit Zahlen und Lücken und nichts dahinter
    - Schreiben Sie sie wie `1 3 _ _ 5`.
  shape_of_arrange:
    - die Aufgabe `arrange` braucht eine leere Kette und entweder keine Liste oder eine Zahl für jede Perle
    - Schreiben Sie sie wie `_ _ _ _` oder `_ _ _ _; 1 2 4 6`.
skill:
  two-beads: "ein oder zwei Perlen"
  long-runs: "drei Perlen oder mehr"
  n-beads: "{count} Perlen"
