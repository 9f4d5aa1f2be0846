name: Brüche
summary: Brüche ablesen und färben, erweitern, kürzen, umwandeln, Bruchteile berechnen und Quotienten als Brüche schreiben.
title:
  name: Brüche erkennen
  shade: Bruchteile färben
  equivalent: Erweitern und Kürzen
  simplify: Brüche kürzen
  common: Brüche gleichnamig machen
  mixed: Gemischte Zahlen und unechte Brüche
  decimal: Brüche und Dezimalzahlen
  of: Bruchteile berechnen
  quotient: Brüche als Quotienten
task:
  name: Welcher Bruchteil ist gefärbt?
  shade: Färbe den Bruchteil. Du darfst die Teile selbst wählen.
  equivalent: Ergänze die Zahl so, dass beide Brüche gleich groß sind.
  simplify: Kürze so weit wie möglich.
  common: Erweitere die Brüche auf den Hauptnenner.
  mixed: Schreibe unechte Brüche als gemischte oder ganze Zahlen. Schreibe gemischte Zahlen als unechte Brüche.
  decimal: Schreibe Brüche als Dezimalzahlen und Dezimalzahlen als Brüche.
  of: Ergänze die fehlenden Zahlen.
  quotient: Fülle die Kästchen aus. Schreibe das Ergebnis einer Division als Bruch.
convert:
  mixed: Schreibe als gemischte Zahl oder als ganze Zahl.
  improper: Schreibe als unechten Bruch.
  decimal: Schreibe als Dezimalzahl.
  fraction: Schreibe als Bruch.
each_is_one: Jede Figur ist 1 Ganzes.
unit: {"2": ein Halb, "3": ein Drittel, "4": ein Viertel, "8": ein Achtel}
any_parts: {one: 1 beliebiger Teil, other: "{count} beliebige Teile"}
any_counters: {one: 1 beliebiges Plättchen, other: "{count} beliebige Plättchen"}
or: oder {form}
and: "{others} und {last}"
list_comma: ", "
comma: ;
of: "{fraction}|von|{amount}|=|{part}"
shared: {one: "1 Ganzes wird gerecht an {shares} verteilt.\nEin Anteil ist gefärbt.", other: "{count} Ganze werden gerecht an {shares} verteilt.\nEin Anteil ist gefärbt."}
story:
  pizza: "{shares} Kinder teilen sich {amount} gerecht. Wie viel bekommt jedes?"
  juice: Man verteilt {amount} Saft gleichmäßig auf {shares} Krüge. Wie viel ist in jedem?
  ribbon: Man schneidet {amount} Band in {shares} gleiche Stücke. Wie lang ist jedes?
  clay: "{shares} Gruppen teilen sich {amount} Ton gerecht. Wie viel bekommt jede?"
  rice: Man verteilt {amount} Reis gleichmäßig auf {shares} Tüten. Wie viel ist in jeder?
  water: "{shares} gleiche Eimer fassen zusammen {amount}. Wie viel fasst einer?"
amount:
  pizza: {one: 1 Pizza, other: "{count} Pizzen"}
  juice: "{count} l"
  ribbon: "{count} m"
  clay: "{count} kg"
  rice: "{count} kg"
  water: "{count} l"
share_in: {pizza: Pizza, juice: l, ribbon: m, clay: kg, rice: kg, water: l}
why:
  name: "1 Ganzes hat {parts} gleiche Teile.|Jeder ist {unit}. Gefärbte Teile: {shaded}."
  name_set: "Es sind {parts} Plättchen.|Jedes ist {unit}. Gefärbt: {shaded}."
  shade: Jeder Teil ist {unit}, also färbe {shaded}.
  shade_other: "Das Ganze hat {parts} Teile.|{fraction} = {equal}, also färbe {shaded}."
  multiply: Erweitere mit {factor}.|{start} = {end}
  divide: Kürze mit {factor}.|{start} = {end}
  simplify: Der ggT von {above} und {below} ist {factor}.|Kürze damit. {start} = {end}
  already: Nur 1 teilt beide Zahlen. Der Bruch ist schon gekürzt.
  common: Das kgV von {denominators} ist {common}.
  expand: "Erweitere mit {factor}: {start} = {end}"
  to_mixed: "{one} sind 1 Ganzes.|{above} {divide} {below} = {whole} R {rest}, also {mixed}."
  to_whole: "{one} sind 1 Ganzes.|{above} {divide} {below} = {whole}"
  to_improper: "Jedes Ganze hat {one}.|{whole} {times} {below} + {rest} = {above}, also {improper}."
  equal: "{start} = {end}"
  quotient: Teile den Zähler durch den Nenner.|{start} = {above} {divide} {below} = {end}
  places: "{unit} = {place}, also {start} = {end}"
  share: "{unit} davon ist {amount} {divide} {below} = {share}"
  shares: "{fraction} davon sind {above} {times} {share} = {part}"
  share_of_part: "{unit} vom Ganzen ist {part} {divide} {above} = {share}"
  whole: Das Ganze ist {below} {times} {share} = {amount}
  sharing: "Jeder bekommt {unit} von jedem Ganzen.|{above} {times} {unit} = {end}"
  shared_amount: "Teile die Menge durch die Zahl der Anteile.|{above} {divide} {below} = {end}"
  to_fraction: "Der Dividend wird Zähler, der Divisor Nenner.|{above} {divide} {below} = {end}"
  to_division: "Der Bruchstrich bedeutet „geteilt durch“.|{end} = {above} {divide} {below}"
skill:
  name: {unit: ein Teil, several-parts: mehrere Teile, scattered: verstreute Teile, set: Teil einer Menge, over-one: mehr als 1}
  shade: {unit: ein Teil, several-parts: mehrere Teile, other-parts: andere Einteilung, over-one: mehr als 1}
  equivalent: {bars: mit Streifen, multiply: erweitern, divide: kürzen, two-steps: "erst kürzen, dann erweitern"}
  simplify:
    already-lowest: schon gekürzt
    one-step: mit 2, 3 oder 5
    several-steps: mehrere Teiler
    hidden-factor: Primfaktor über 5
    over-one: mehr als 1
  common: {multiple: ein Nenner ist Vielfaches, product: teilerfremde Nenner, shared-factor: gemeinsamer Teiler, three: drei Brüche}
  mixed: {to-mixed: in eine gemischte Zahl, to-whole: in eine ganze Zahl, to-improper: in einen unechten Bruch}
  decimal:
    tenths: Zehntel
    hundredths: Hundertstel
    thousandths: Tausendstel
    zero-after-the-point: eine 0 nach dem Komma
    other-denominators: andere Nenner
    reduce: mit Kürzen
  of: {unit: ein Teil, several-parts: mehrere Teile, the-whole: das Ganze gesucht}
  quotient: {sharing: mit Bild, under-one: weniger als 1, over-one: mehr als 1, to-division: als Division, story: Sachaufgabe}
task_name:
  name: Bruchteil ablesen
  shade: Bruchteil färben
  equivalent: Erweitern und Kürzen
  simplify: Vollständig kürzen
  common: Hauptnenner
  mixed: Gemischte Zahlen
  decimal: Brüche und Dezimalzahlen
  of: Bruchteil einer Zahl
  quotient: Bruch als Quotient
level_help:
  starter: ein Teil eines Bildes, oder ein Bild als Hilfe
  easy: ein einfacher Schritt
  medium: verstreute Teile, Kürzen, mehrere Ganze, Hundertstel oder zwei Schritte
  hard: mehr als 1, schwer erkennbare Teiler oder Rückwärtsrechnen
  expert: der Hauptnenner von drei Brüchen
option: {denominators: Nenner, picture: Bilder, to: Umwandeln in, reduce: Vollständig kürzen, max: Größtes Ganzes}
choice:
  picture: {bar: Streifen, circle: Kreis, grid: Gitter, square: Quadrat aus Dreiecken, set: Plättchen}
  to: {mixed: Gemischte Zahl, improper: Unechter Bruch, decimal: Dezimalzahl, fraction: Bruch aus einer Dezimalzahl}
message:
  not_a_fraction:
    - "`{value}` ist kein Bruch, der sich hier verwenden lässt"
    - Schreiben Sie ihn wie `3/4`, mit Zahlen von 1 bis {most}. Um eine gemischte Zahl umzuwandeln, setzen Sie `whole=1` vor den Bruch.
  not_a_decimal:
    - "`{value}` ist keine Dezimalzahl, die sich hier verwenden lässt"
    - Schreiben Sie sie wie `0.75`, mit Punkt und ein bis drei Stellen. Sie muss über 0 und unter 100 liegen.
  other_task:
    - "`to: {value}` gehört zur Aufgabe `{task}`"
    - Wählen Sie diese Aufgabe, oder ändern Sie `to`.
  cannot_cut:
    - Das Bild `{picture}` kann nicht {parts} gleiche Teile haben
    - Bei bar, circle und set sind es bis zu {most}, bei square 2, 4 oder 8 und bei grid bis zu 10 Reihen mit je 10.
  too_many_shaded:
    - "{found} Teile wären gefärbt, doch das Bild hat nur Platz für {most}"
    - Nehmen Sie eine kleinere Zahl. Ein Bild zeigt bis zu zwei Figuren oder eine Menge.
  wrong_places:
    - "`at` passt nicht zum Bild"
    - Nennen Sie {found} verschiedene Teile von 1 bis {parts}, oder lassen Sie `at` weg.
  no_whole_parts:
    - "{fraction} lässt sich bei {parts} Teilen nicht in ganzen Teilen färben"
    - Setzen Sie `parts` auf ein Vielfaches des Nenners, mindestens 2.
  one_blank:
    - Es muss genau eine Zahl fehlen
    - Schreiben Sie `1/2 = _/4` oder `3/4 of 12 = _`.
  no_term:
    - Die fehlende Zahl wäre {value}
    - Ändern Sie eine Zahl, sodass sich eine ganze Zahl bis {most} ergibt.
  no_bars:
    - Streifen zeigen Brüche bis 1 mit höchstens {most} Teilen
    - Lassen Sie `with bars` weg, oder nehmen Sie kleinere Zahlen.
  nothing_to_match:
    - Ein Hauptnenner braucht zwei oder drei Brüche mit verschiedenen Nennern
    - Schreiben Sie `fractions=1/2,2/3`.
  not_lowest:
    - "{value} ist nicht gekürzt, daher ist der Hauptnenner nicht eindeutig"
    - Nehmen Sie {lowest}.
  large_common:
    - Der Hauptnenner wäre {value}
    - Nehmen Sie Nenner mit einem gemeinsamen Vielfachen bis {most}.
  not_mixed:
    - "{value} ist weder ein unechter Bruch noch eine gemischte Zahl"
    - Schreiben Sie `fraction=7/4` oder `whole=1 fraction=3/4`.
  one_to_convert:
    - Diese Aufgabe wandelt entweder einen Bruch oder eine Dezimalzahl um
    - Schreiben Sie `convert=3/4`, `whole=1 convert=3/4`, `decimal=0.75` oder `decimal=0.75 reduce=true`.
  no_tenths:
    - Der Streifen zeigt Zehntel bis 1
    - Lassen Sie `bar` weg, oder nehmen Sie eine Zahl wie 0.3.
  long_decimal:
    - "{value} hat keine genaue Dezimalzahl mit bis zu {most} Stellen"
    - Nehmen Sie einen Nenner wie 2, 4, 5, 8, 10, 20 oder 100.
  no_share:
    - "{value} lässt sich nicht ohne Rest durch {divisor} teilen"
    - Nehmen Sie ein Vielfaches von {divisor}. Für einen Bruch als Ergebnis multiplizieren Sie mit `drill`.
  no_things:
    - Bilder zeigen ein bekanntes Ganzes in höchstens {groups} Gruppen zu je {most} und einen Bruch bis 1
    - Lassen Sie `with` und den Namen des Bildes weg, oder nehmen Sie kleinere Zahlen.
  one_form:
    - Eine Division kann nur eine der Angaben `find`, `picture` und `story` haben
    - Lassen Sie die anderen weg.
  no_sharing:
    - Ein Bild zeigt bis zu {wholes} Ganze, die an bis zu {most} verteilt werden
    - Lassen Sie das Bild weg, oder nehmen Sie kleinere Zahlen.
  other_terms:
    - Die Division braucht eine Zahl des Bruchs und eine Lücke für die andere
    - Schreiben Sie `3/4 = _ ÷ 4` oder `3/4 = 3 ÷ _`.
