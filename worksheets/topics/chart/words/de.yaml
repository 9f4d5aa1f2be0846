name: Daten und Diagramme
summary: Strichlisten, Tabellen und Diagramme lesen und zeichnen, und Mittelwerte berechnen.
title: {read: Diagramme lesen, draw: Diagramme zeichnen, average: Mittelwerte, mean: Der Durchschnitt}
task:
  read: Lies ab und beantworte die Fragen.
  draw: Stelle die Daten dar.
  average: Löse die Aufgaben. Schreibe deinen Rechenweg auf.
read: {table: Lies in der Tabelle ab und beantworte die Fragen., graph: Lies im Diagramm ab und beantworte die Fragen.}
kind:
  sort: Sortieren und zählen
  tally: Strichlisten
  picture: Bilddiagramme
  bar: Säulen und Balken
  line: Liniendiagramme
  two-way: Tabellen lesen
  pie: Kreisdiagramme
  line-plot: Punktdiagramme
  histogram: Histogramme
  box-plot: Boxplots
draw:
  sort: Male von unten für jedes Bild einen Kreis an. Schreibe die Zahl.
  tally: Mache zur Tabelle eine Strichliste.
  picture: Zeichne ein Bilddiagramm. Beachte die Legende.
  bar: Stelle die Zahlen als Säulen oder Balken dar.
  line: Zeichne ein Liniendiagramm zur Tabelle.
  line-plot: Trage jeden Wert in das Punktdiagramm ein.
  histogram: Zähle die Werte in jeder Klasse. Zeichne das Histogramm.
  box-plot: Bestimme die fünf Kennwerte. Zeichne den Boxplot.
draw_bars: {upright: Zeichne ein Säulendiagramm zur Tabelle., across: Zeichne ein Balkendiagramm zur Tabelle.}
part: "{letter})"
comma: "; "
sectors: ABCDEF
key: "Legende:"
total: Summe
frequency: Anzahl
with_unit: "{words} ({unit})"
class: "{bare}–{last}"
class_heading: "{low}–{last}"
middle_of: {lower: "Unteres Quartil: {working}", upper: "Oberes Quartil: {working}"}
halves: Der Median gehört zu keiner Hälfte.
five: {least: Minimum, lower: "unteres\nQuartil", median: Median, upper: "oberes\nQuartil", greatest: Maximum}
bound:
  count: "{low}"
  class: "{bare} bis unter {high}"
  from: mindestens {low}
  under: weniger als {low}
find:
  mean: Berechne den Durchschnitt.
  median: Bestimme den Median.
  mode: Bestimme den häufigsten Wert.
  range: Berechne die Spannweite.
  iqr: Berechne den Quartilsabstand.
  mad: Berechne die mittlere Abweichung.
  missing: Der Durchschnitt ist {mean}. Welcher Wert fehlt?
  summary: Berechne Durchschnitt und Spannweite.
tells: {mean: "Welcher Wert beschreibt die Mitte?", range: "Welcher Wert beschreibt die Streuung?"}
unit:
  none: "{amount}"
  people: "{amount}"
  birds: "{amount}"
  vehicles: "{amount}"
  pieces: "{amount}"
  books: "{amount}"
  sticks: "{amount}"
  times: "{amount}-mal"
  percent: "{amount} %"
  celsius: "{amount} °C"
  fahrenheit: "{amount} °F"
  cm: "{amount} cm"
  m: "{amount} m"
  in: "{amount} Zoll"
  yd: "{amount} yd"
  g: "{amount} g"
  kg: "{amount} kg"
  lb: "{amount} lb"
  min: "{amount} min"
  cups: {one: "{amount} Tasse", other: "{amount} Tassen"}
  points: "{amount} Punkte"
  jumps: "{amount} Sprünge"
  goals: "{amount} Tore"
  pupils: "{amount} Kinder"
frame:
  any:
    item: "{a}"
    scale: Anzahl
    worth: "{count}"
    whole: "Insgesamt: {total}"
    group: Gruppe {number}
    value: Welche Zahl gehört zu {a}?
    most: Wozu gehört die größte Zahl?
    least: Wozu gehört die kleinste Zahl?
    when: Wozu gehört die Zahl {amount}?
    more: Wie viele sind es bei {a} mehr als bei {b}?
    both: Wie viele sind es bei {a} und {b} zusammen?
    total: Wie viele sind es insgesamt?
    range: Wie groß ist der Unterschied zwischen dem größten und dem kleinsten Wert?
    climb: Wie groß ist der stärkste Anstieg von einem Punkt zum nächsten?
    cell: Welche Zahl gehört in {row} zu {a}?
    gap: Wie viele sind es bei {a} in {row} mehr als in {other}?
    row: Wie viele sind es in {row} insgesamt?
    percent: Wie viel Prozent entfallen auf {a}?
    percents: Wie viel Prozent entfallen auf {a} und {b} zusammen?
    lead: Um wie viele Prozentpunkte ist der Anteil für {a} größer als für {b}?
    times: Wievielmal so viele sind es bei {a} wie bei {b}?
    number: Wie viele {things} sind es insgesamt?
    excess: Wie viele {things} liegen bei {a} mehr als bei {b}?
    class_excess: Wie viele Werte liegen im Bereich {a} mehr als im Bereich {b}?
    ends: Wie groß ist die Summe aus dem größten und dem kleinsten Wert?
    product: Wie groß ist die Summe aller Werte bei {a}?
    sum: Wie groß ist die Summe aller Werte?
    mean: Wie groß ist der Durchschnitt?
    median: Wie groß ist der Median?
    mode: Welcher Wert ist am häufigsten?
    iqr: Wie groß ist der Quartilsabstand?
    highest: Welcher Wert ist der größte?
    lowest: Welcher Wert ist der kleinste?
    share: Wie viel Prozent der Werte sind kleiner als {a}?
  things:
    scale: Anzahl
    value: Wie viele {a} ?
    most: Wovon gibt es am meisten?
    least: Wovon gibt es am wenigsten?
    more: Wie viele {a} mehr als {b} ?
    both: Wie viele {a} und {b} zusammen?
    total: Wie viele sind es insgesamt?
  votes:
    scale: Anzahl der Kinder
    worth: {one: 1 Kind, other: "{count} Kinder"}
    whole: "{total} Kinder wurden befragt."
    group: Klasse {letter}
    value: Wie viele Kinder haben {a} gewählt?
    most: Was haben die meisten Kinder gewählt?
    least: Was haben die wenigsten Kinder gewählt?
    more: Wie viele Stimmen mehr gab es für {a} als für {b}?
    both: Wie viele Kinder haben {a} oder {b} gewählt?
    total: Wie viele Kinder wurden insgesamt befragt?
    cell: Wie viele Kinder aus {row} haben {a} gewählt?
    gap: Wie viele Stimmen mehr gab es für {a} in {row} als in {other}?
    row: Wie viele Kinder aus {row} wurden befragt?
    percent: Wie viel Prozent der Kinder haben {a} gewählt?
    percents: Wie viel Prozent der Kinder haben {a} oder {b} gewählt?
    lead: Wie viele Prozentpunkte mehr gab es für {a} als für {b}?
    times: Wievielmal so viele Kinder haben {a} gewählt wie {b}?
  seen:
    scale: Anzahl der Vögel
    worth: {one: 1 Vogel, other: "{count} Vögel"}
    value: Wie viele {a} wurden gezählt?
    most: Welche Vögel waren am häufigsten?
    least: Welche Vögel waren am seltensten?
    more: Wie viele {a} mehr als {b} wurden gezählt?
    both: Wie viele {a} und {b} waren es zusammen?
    total: Wie viele Vögel waren es insgesamt?
  passed:
    scale: Anzahl der Fahrzeuge
    worth: {one: 1 Fahrzeug, other: "{count} Fahrzeuge"}
    value: Wie viele {a} fuhren vorbei?
    most: Welche Fahrzeuge waren am häufigsten?
    least: Welche Fahrzeuge waren am seltensten?
    more: Wie viele {a} mehr als {b} fuhren vorbei?
    both: Wie viele {a} und {b} waren es zusammen?
    total: Wie viele Fahrzeuge waren es insgesamt?
  sold:
    scale: Verkaufte Stück
    worth: "{count} Stück"
    value: Wie viele {a} wurden verkauft?
    most: Was wurde am häufigsten verkauft?
    least: Was wurde am seltensten verkauft?
    more: Wie viele {a} mehr als {b} wurden verkauft?
    both: Wie viele {a} und {b} wurden zusammen verkauft?
    total: Wie viele Stück wurden insgesamt verkauft?
  borrowed:
    scale: Anzahl der Bücher
    worth: {one: 1 Buch, other: "{count} Bücher"}
    value: Wie viele Bücher wurden am {a} ausgeliehen?
    most: An welchem Tag waren es die meisten Bücher?
    least: An welchem Tag waren es die wenigsten Bücher?
    more: Wie viele Bücher waren es am {a} mehr als am {b}?
    both: Wie viele Bücher waren es am {a} und am {b} zusammen?
    total: Wie viele Bücher wurden insgesamt ausgeliehen?
  weather:
    scale: Temperatur ({unit})
    value: Wie warm war es um {a}?
    most: Um wie viel Uhr war es am wärmsten?
    when: Um wie viel Uhr wurden {amount} gemessen?
    more: Wie viel Grad wärmer war es um {a} als um {b}?
    range: Wie viel Grad liegen zwischen der höchsten und der tiefsten Temperatur?
    climb: Wie groß war der stärkste Anstieg von einer Messung zur nächsten?
  plant:
    item: "Woche {a}"
    scale: Höhe ({unit})
    value: Wie hoch war die Sonnenblume in Woche {a}?
    when: In welcher Woche war sie {amount} hoch?
    more: Wie viel wuchs sie von Woche {b} bis Woche {a}?
    range: Wie viel wuchs sie von der ersten bis zur letzten Messung?
    climb: Wie groß war der stärkste Zuwachs in einer Woche?
  puppy:
    item: "Monat {a}"
    scale: Gewicht ({unit})
    value: Wie viel wog der Welpe im {a}. Monat?
    when: Im wievielten Monat wog er {amount}?
    more: Wie viel nahm er vom {b}. bis zum {a}. Monat zu?
    range: Wie viel nahm er vom ersten bis zum letzten Wiegen zu?
    climb: Wie groß war die stärkste Zunahme in einem Monat?
  camp:
    scale: Anzahl der Gäste
    value: Wie viele Gäste kamen im {a}?
    most: In welchem Monat kamen die meisten Gäste?
    when: In welchem Monat kamen {amount} Gäste?
    more: Wie viele Gäste kamen im {a} mehr als im {b}?
    range: Wie viele Gäste kamen im stärksten Monat mehr als im schwächsten?
    climb: Wie groß war der stärkste Anstieg von einem Monat zum nächsten?
  lengths:
    scale: Länge ({unit})
    number: Wie viele {things} wurden gemessen?
    excess: Wie viele {things} mehr sind {a} lang als {b} lang?
    range: Wie groß ist der Unterschied zwischen der größten und der kleinsten Länge?
    ends: Wie viel ergeben die größte und die kleinste Länge zusammen?
    product: Wie lang sind alle {things} mit {a} Länge zusammen?
    sum: Wie lang sind alle {things} zusammen?
  jars:
    scale: Wasser ({unit})
    excess: Wie viele Gläser mehr enthalten {a} als {b}?
    range: Wie viel mehr ist im vollsten Glas als im leersten?
    ends: Wie viel ergeben die größte und die kleinste Menge zusammen?
    product: Wie viel Wasser ist in allen Gläsern mit {a} zusammen?
    sum: Wie viel Wasser ist es insgesamt?
    mean: Das Wasser wird gleichmäßig verteilt. Wie viel ist dann in jedem Glas?
  results:
    class_excess: Wie viele {things} sind es im Bereich {a} mehr als im Bereich {b}?
    range: Wie groß ist die Spannweite?
setting:
  own: {things: Werte, single: 1 Wert, how_many: "Wie viele Werte betragen {amount}?"}
  animals: {title: Unsere Tiere, axis: Tier}
  food: {title: Unser Picknick, axis: Essen}
  toys: {title: Unser Spielzeug, axis: Spielzeug}
  garden: {title: Im Park, axis: Gesehen}
  fruit: {title: Unser Lieblingsobst, axis: Obst}
  pets: {title: Unsere Lieblingstiere, axis: Tier}
  sports: {title: Unser Lieblingssport, axis: Sportart}
  colours: {title: Unsere Lieblingsfarben, axis: Farbe}
  subjects: {title: Unsere Lieblingsfächer, axis: Fach}
  drinks: {title: Unsere Lieblingsgetränke, axis: Getränk}
  birds: {title: Vögel im Park, axis: Vogelart}
  traffic: {title: Verkehr vor der Schule, axis: Fahrzeug}
  bakery: {title: Verkauf in der Bäckerei, axis: Ware}
  library: {title: Ausleihen in der Bücherei, axis: Tag}
  weather: {title: Temperatur an einem Tag, axis: Zeit}
  sunflower: {title: Höhe einer Sonnenblume, axis: Woche}
  puppy: {title: Gewicht eines Welpen, axis: Monat}
  campsite: {title: Gäste auf dem Zeltplatz, axis: Monat}
  pencils: {title: Länge von Stiften, things: Stifte, single: 1 Stift, how_many: "Wie viele Stifte sind {amount} lang?"}
  ribbons: {title: Länge von Bändern, things: Bänder, single: 1 Band, how_many: "Wie viele Bänder sind {amount} lang?"}
  carrots: {title: Länge von Möhren, things: Möhren, single: 1 Möhre, how_many: "Wie viele Möhren sind {amount} lang?"}
  feathers: {title: Länge von Federn, things: Federn, single: 1 Feder, how_many: "Wie viele Federn sind {amount} lang?"}
  jars: {title: Wasser in Gläsern, things: Gläser, single: 1 Glas, how_many: "Wie viele Gläser enthalten {amount}?"}
  throws:
    title: Weitwurf
    scale: Weite
    axis: Anzahl der Kinder
    things: Kinder
    single: 1 Kind
    how_many: Wie viele Kinder warfen {amount} weit?
  reading:
    title: Lesezeit an einem Tag
    scale: Zeit
    axis: Anzahl der Kinder
    things: Kinder
    single: 1 Kind
    how_many: Wie viele Kinder lasen {amount} lang?
  journeys:
    title: Dauer des Schulwegs
    scale: Zeit
    axis: Anzahl der Kinder
    things: Kinder
    single: 1 Kind
    how_many: Wie viele Kinder brauchten {amount}?
  quiz:
    title: Punkte im Quiz
    scale: Punkte
    axis: Anzahl der Kinder
    things: Kinder
    single: 1 Kind
    how_many: Wie viele Kinder erreichten {amount}?
  skipping:
    title: Sprünge mit dem Seil
    scale: Sprünge
    axis: Anzahl der Kinder
    things: Kinder
    single: 1 Kind
    how_many: Wie viele Kinder schafften {amount}?
  eggs:
    title: Gewicht von Eiern
    scale: Gewicht
    axis: Anzahl der Eier
    things: Eier
    single: 1 Ei
    how_many: Wie viele Eier wiegen {amount}?
  goals: {title: Tore in jedem Spiel}
  absences: {title: Fehlende Kinder pro Tag}
why:
  scale: Von Linie zu Linie kommt immer {step} dazu.
  picture: Ein Bild steht für {step}.
  half_picture: Ein ganzer Kreis steht für {step}, ein halber für {half}.
  tally: Ein Bündel sind 5. Zähle erst die Bündel, dann den Rest.
  two-way: Schau, wo sich Zeile und Spalte treffen.
  pie: Der ganze Kreis sind 100 %, von Strich zu Strich sind es 5 %.
  line-plot: Jedes Zeichen steht für einen Wert.
  histogram: Die Höhe einer Säule zeigt, wie viele in der Klasse sind.
  most: "Die größte Zahl ist {value}: {item}."
  least: "Die kleinste Zahl ist {value}: {item}."
  when: "Gehe von {value} zum Punkt und dann nach unten: {item}."
  part: "{percent} % von {total} = {result}"
  step: "{subject}: {calculation}"
  in_order: "Ordne die Werte: {values}."
  five: "Nimm die Enden, die Mitte und die Mitte jeder Hälfte: {values}."
  cross_off: "Streiche beim Zählen ab: {counts}. Zusammen sind es {total}."
  one_each: "Trage der Reihe nach ein: {counts}."
  pictures: "Teile jede Zahl durch {step}. So viele Kreise sind es: {counts}."
  lines: "Teile jede Zahl durch {step}. So viele Linien sind es ab 0: {counts}."
rule:
  mean: Addiere die Werte und teile durch ihre Anzahl.
  median: Ordne die Werte und suche die Mitte.
  mode: Suche den Wert, der am häufigsten vorkommt.
  range: Ziehe den kleinsten Wert vom größten ab.
  iqr: Bestimme den Median jeder Hälfte und subtrahiere.
  mad: Berechne den Durchschnitt, dann den Durchschnitt der Abstände zu ihm.
  missing: Durchschnitt mal Anzahl ergibt die Summe aller Werte.
  summary: Der Durchschnitt beschreibt die Mitte, die Spannweite die Streuung.
item:
  rabbit: Hase
  cat: Katze
  frog: Frosch
  pig: Schwein
  duck: Ente
  turtle: Schildkröte
  apple: Apfel
  strawberry: Erdbeere
  carrot: Möhre
  cupcake: Muffin
  egg: Ei
  car: Auto
  boat: Boot
  rocket: Rakete
  balloon: Luftballon
  bell: Glocke
  butterfly: Schmetterling
  ladybird: Marienkäfer
  tulip: Tulpe
  tree: Baum
  chick: Küken
  apples: Äpfel
  bananas: Bananen
  grapes: Trauben
  peaches: Pfirsiche
  oranges: Orangen
  cherries: Kirschen
  dogs: Hunde
  cats: Katzen
  rabbits: Hasen
  hamsters: Hamster
  fish: Fische
  football: Fußball
  swimming: Schwimmen
  tennis: Tennis
  basketball: Basketball
  dancing: Tanzen
  red: Rot
  blue: Blau
  green: Grün
  yellow: Gelb
  purple: Lila
  pink: Rosa
  maths: Mathe
  art: Kunst
  music: Musik
  reading: Deutsch
  sport: Sport
  milk: Milch
  water: Wasser
  juice: Saft
  tea: Tee
  cocoa: Kakao
  sparrows: Spatzen
  crows: Krähen
  pigeons: Tauben
  ducks: Enten
  swallows: Schwalben
  vans: Transporter
  buses: Busse
  lorries: Lastwagen
  taxis: Taxis
  bicycles: Fahrräder
  rolls: Brötchen
  muffins: Muffins
  doughnuts: Krapfen
  cakes: Kuchen
  cookies: Kekse
  monday: Montag
  tuesday: Dienstag
  wednesday: Mittwoch
  thursday: Donnerstag
  friday: Freitag
  8am: 8 Uhr
  10am: 10 Uhr
  noon: 12 Uhr
  2pm: 14 Uhr
  4pm: 16 Uhr
  6pm: 18 Uhr
  march: März
  april: April
  may: Mai
  june: Juni
  july: Juli
  august: August
step:
  total: Alle zusammen
  range: Größter minus kleinster Wert
  climb: Wo die Linie am steilsten ist
  cell: In der Tabelle
  gap: In der Spalte
  column: Die Spalte
  row: Die Zeile
  missing: Von der Summe der Spalte
  count: Die Zeichen darüber
  class: Die Höhe der Säule
  excess: Zähle beide
  from: Von dort nach rechts
  under: Links davon
  number: Zähle alle
  ends: Größter plus kleinster Wert
  product: Anzahl mal Wert
  sum: Die Summen der Spalten
  mean: Die Summen der Spalten, geteilt
  median: Die Mitte
  mode: Die höchste Spalte
  iqr: Die Länge der Box
  highest: Das rechte Ende
  lowest: Das linke Ende
skill:
  read:
    tally-read-off: Strichliste, ablesen
    tally-compare: Strichliste, vergleichen
    tally-total: Strichliste, zusammenfassen
    picture-read-off: Bilddiagramm, ablesen
    picture-compare: Bilddiagramm, vergleichen
    picture-total: Bilddiagramm, zusammenfassen
    picture-between-ticks: Bilddiagramm, Zwischenwerte
    bar-read-off: Säulen und Balken, ablesen
    bar-compare: Säulen und Balken, vergleichen
    bar-total: Säulen und Balken, zusammenfassen
    bar-between-ticks: Säulen und Balken, Zwischenwerte
    line-read-off: Liniendiagramm, ablesen
    line-compare: Liniendiagramm, vergleichen
    line-total: Liniendiagramm, zusammenfassen
    line-between-ticks: Liniendiagramm, Zwischenwerte
    two-way-read-off: Tabelle, ablesen
    two-way-compare: Tabelle, vergleichen
    two-way-total: Tabelle, zusammenfassen
    two-way-calculate: Tabelle, rechnen
    pie-read-off: Kreisdiagramm, ablesen
    pie-compare: Kreisdiagramm, vergleichen
    pie-total: Kreisdiagramm, zusammenfassen
    pie-calculate: Kreisdiagramm, rechnen
    line-plot-read-off: Punktdiagramm, ablesen
    line-plot-compare: Punktdiagramm, vergleichen
    line-plot-total: Punktdiagramm, zusammenfassen
    line-plot-calculate: Punktdiagramm, rechnen
    histogram-read-off: Histogramm, ablesen
    histogram-compare: Histogramm, vergleichen
    histogram-total: Histogramm, zusammenfassen
    histogram-calculate: Histogramm, rechnen
    box-plot-read-off: Boxplot, ablesen
    box-plot-compare: Boxplot, vergleichen
    box-plot-total: Boxplot, zusammenfassen
  draw:
    sort: Bilder sortieren
    tally: Strichliste
    picture-ones: Bilddiagramm, in Einerschritten
    picture-scaled: Bilddiagramm, mit Maßstab
    picture-between-ticks: Bilddiagramm, Zwischenwerte
    bar-ones: Säulen und Balken, in Einerschritten
    bar-scaled: Säulen und Balken, mit Maßstab
    bar-between-ticks: Säulen und Balken, Zwischenwerte
    line-ones: Liniendiagramm, in Einerschritten
    line-scaled: Liniendiagramm, mit Maßstab
    line-between-ticks: Liniendiagramm, Zwischenwerte
    line-plot-ones: Punktdiagramm, in Einerschritten
    line-plot-scaled: Punktdiagramm, mit Maßstab
    histogram: Histogramm
    box-plot: Boxplot
  average:
    mean: Durchschnitt
    median: Median
    mode: häufigster Wert
    range: Spannweite
    iqr: Quartilsabstand
    mad: mittlere Abweichung
    summary: Mitte und Streuung
    decimal-mean: Durchschnitt mit Komma
    mean-with-zero: Durchschnitt mit einer 0
    median-of-two: zwei mittlere Werte
    missing-value: ein fehlender Wert
task_name: {read: Diagramm lesen, draw: Diagramm zeichnen, average: Durchschnitt und Kennwerte}
level_help:
  starter: Werte ablesen; Bilder sortieren und zählen
  easy: vergleichen; in Einerschritten zeichnen; ganzzahliger Durchschnitt
  medium: Summen bilden; mit größeren Schritten zeichnen; Durchschnitt mit Komma
  hard: Werte zwischen den Zahlen der Skala; Boxplots; ein fehlender Wert
  expert: Quartilsabstand und mittlere Abweichung
option: {kind: Art des Diagramms, step: Schritt der Skala, measure: Gesuchter Kennwert}
choice:
  kind:
    sort: Bilder sortieren
    tally: Strichliste
    picture: Bilddiagramm
    bar: Säulen und Balken
    line: Liniendiagramm
    two-way: Tabelle
    pie: Kreisdiagramm
    line-plot: Punktdiagramm
    histogram: Histogramm
    box-plot: Boxplot
  measure:
    mean: Durchschnitt
    median: Median
    mode: häufigster Wert
    range: Spannweite
    iqr: Quartilsabstand
    mad: mittlere Abweichung
    summary: Mitte und Streuung
message:
  odd_kind:
    - Diese Aufgabe hat kein Diagramm der Art `{value}`
    - "Ändern Sie die Aufgabe, oder wählen Sie aus: {choices}."
  odd_step:
    - Ein Diagramm der Art `{kind}` kann diesen Schritt nicht haben
    - Nehmen Sie 1, 1/2, 1/4 oder 1/8 für ein Punktdiagramm, sonst eine ganze Zahl. Strichlisten, Sortieren, Tabellen und Kreisdiagramme haben keinen Schritt.
  odd_setting:
    - Zu diesem Thema gibt es kein Diagramm der Art `{kind}`
    - "Wählen Sie für `setting` aus: {choices}."
  odd_names:
    - Ein Diagramm braucht 2 bis {limit} verschiedene Namen mit je einem Wert, eine Tabelle mit je zweien
    - Schreiben Sie `kind=bar names=Rot,Blau,Gelb values=6,9,4`.
  not_whole:
    - Nur ein Punktdiagramm kann andere als ganze Zahlen zeigen
    - Nehmen Sie ganze Zahlen oder `kind=line-plot`.
  off_scale:
    - Ein Wert lässt sich auf einer Skala mit dem Schritt {step} nicht genau ablesen
    - Ändern Sie `step`, oder nehmen Sie Werte, die auf der Skala liegen.
  too_high:
    - "{value} ist zu groß, denn dieses Diagramm reicht bis {limit}"
    - Senken Sie den Wert, erhöhen Sie `step`, oder wählen Sie eine andere Art.
  too_wide:
    - Die Werte brauchen mehr als {limit} Zahlen an der Achse
    - Erhöhen Sie `step`, oder nehmen Sie Werte, die näher beieinander liegen.
  too_many_alike:
    - Mehr als {limit} Werte fallen auf eine Stelle
    - Nehmen Sie weniger Werte oder ein kleineres `step`.
  too_few:
    - Es müssen mindestens {least} Werte sein
    - Ergänzen Sie Werte, durch Kommas getrennt.
  odd_shares:
    - Ein Kreisdiagramm hat alle 5 % einen Strich, und ein Anteil ist kein Vielfaches davon
    - Nehmen Sie Werte wie 20,10,6,4, von denen jeder 5 %, 10 %, 15 % usw. der Summe ist.
  unused:
    - "`{name}` hat bei `{kind}` keine Bedeutung"
    - Entfernen Sie `{name}`.
  odd_ask:
    - "`{value}` ist keine Frage für diese Art von Diagramm"
    - "Wählen Sie aus: {choices}. Einträge (ITEM) und Zeilen (ROW) zählen ab 1, PLACE ist eine Zahl an der Achse."
  not_shown:
    - "`{value}` nennt etwas doppelt oder etwas, das im Diagramm fehlt"
    - Zählen Sie Einträge und Zeilen ab 1, und nehmen Sie Zahlen, die an der Achse stehen.
  tie:
    - "`{value}` hat mehrere Antworten, weil Werte gleich sind"
    - Ändern Sie einen Wert oder die Frage.
  reversed:
    - "`{value}` hätte eine Antwort unter 0"
    - Nennen Sie das Größere zuerst, oder ändern Sie die Frage.
  hidden_twice:
    - In einer Spalte fehlen zwei Zahlen
    - Verwenden Sie `missing` höchstens einmal je Spalte.
  nothing_to_ask:
    - Zu diesem Diagramm fanden sich keine drei Fragen mit verschiedenen Antworten
    - Nennen Sie die Fragen mit `ask`, etwa `ask=value:1,total`.
  no_mode:
    - Kein einzelner Wert ist am häufigsten
    - Wiederholen Sie einen Wert, oder fragen Sie nach etwas anderem.
  no_fractions:
    - Kennwerte gibt es hier nur für ganze Zahlen und Dezimalzahlen
    - Schreiben Sie die Brüche als Dezimalzahlen.
  mean_too_low:
    - Beim Durchschnitt {value} läge der fehlende Wert unter 0
    - Erhöhen Sie `mean`, oder senken Sie einen Wert.
