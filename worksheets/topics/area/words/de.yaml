name: Fläche und Volumen
summary: Flächeninhalt, Umfang, Kreis, Volumen und Oberfläche bestimmen.
title:
  area: Flächeninhalt
  squares: Kästchen zählen
  perimeter: Umfang
  circle: Kreise
  volume: Rauminhalt
  surface: Oberflächeninhalt
task:
  area: Bestimme den Flächeninhalt jeder Figur.
  squares: Wie viele Kästchen passen in jede Figur?
  perimeter: Berechne den Umfang jeder Figur.
  circle: Berechne die gesuchte Größe.
  volume: Bestimme den Rauminhalt jedes Körpers.
  surface: Berechne den Oberflächeninhalt jedes Körpers.
or_missing:
  area: Berechne den Flächeninhalt oder die fehlende Länge.
  perimeter: Berechne den Umfang oder die fehlende Länge.
  volume: Berechne den Rauminhalt oder die fehlende Länge.
missing: Berechne die fehlende Länge.
count_cubes: Wie viele Würfel sind es? Verdeckte Würfel gibt es nur unter anderen Würfeln.
quantity:
  area: Flächeninhalt
  perimeter: Umfang
  circumference: Umfang
  volume: Rauminhalt
  surface: Oberfläche
  radius: Radius
  diameter: Durchmesser
  width: Schachtellänge
shaded: Graue Fläche
given: "{name}: {amount}"
asked: "{name} ="
asked_by_name: "{name} ="
equation: ""
unknown: "?"
with_unit: "{amount} {unit}"
squared: "{unit}²"
squared_early: "{unit}²"
cubed: "{unit}³"
squares: Kästchen
cubes: Würfel
not_to_scale: Nicht maßstabsgetreu
note:
  pi: Rechne mit π ≈ 3,14.
  regular: Alle Seiten sind gleich lang.
  balls: "{count} gleiche Bälle passen genau hinein."
  cube: "Jeder Würfel: {volume}, ohne Lücken"
  net: Das ist das Netz eines Körpers.
  hidden: Zähle auch verdeckte Würfel mit.
hint: {partition: Verbinde die Striche., unit: "steht für {area}"}
why:
  rows:
    one: Es ist 1 Reihe mit {columns} Kästchen.
    other: Es sind {count} Reihen mit je {columns} Kästchen.
  halves: Zähle die ganzen Kästchen. Je zwei halbe ergeben ein weiteres.
  row_by_row: Zähle Reihe für Reihe, von oben.
  area:
    tiled: Rechne Reihen mal Kästchen in einer Reihe.
    rectangle: Rechne Länge mal Breite.
    square: Rechne Seite mal Seite.
    split: Berechne beide Teile und addiere sie.
    l-shape: Zerlege die Figur in zwei Rechtecke und addiere.
    u-shape: Ziehe die Lücke vom ganzen Rechteck ab.
    missing-side: Teile den Flächeninhalt durch die bekannte Seite.
    right-triangle: Es ist die Hälfte eines Rechtecks.
    triangle: Rechne Grundseite mal Höhe und halbiere.
    triangle-height-outside: "Auch wenn die Höhe außen liegt: Grundseite mal Höhe, halbiert."
    parallelogram: Rechne Grundseite mal Höhe.
    parallelogram-height-outside: "Auch wenn die Höhe außen liegt: Grundseite mal Höhe."
    trapezium: Addiere die parallelen Seiten, nimm mal die Höhe und halbiere.
    rhombus: Multipliziere die Diagonalen und halbiere.
    house: Zerlege die Figur in ein Rechteck und ein Dreieck.
    triangle-height: Verdopple den Flächeninhalt und teile durch die Grundseite.
    parallelogram-height: Teile den Flächeninhalt durch die Grundseite.
  perimeter:
    on-squares: Zähle an allen vier Seiten entlang und addiere.
    all-sides: Addiere alle Seiten.
    rectangle: Addiere Länge und Breite und verdopple.
    square: Alle vier Seiten sind gleich lang.
    regular: Rechne Seitenlänge mal Anzahl der Seiten.
    l-shape: Berechne die zwei fehlenden Seiten. Addiere dann alle sechs.
    u-shape: Zum Umfang des Rechtecks kommen die zwei Wände der Lücke.
    last-side: Ziehe die bekannten Seiten vom Umfang ab.
    missing-side: Länge und Breite sind zusammen der halbe Umfang.
  circle:
    diameter: Der Durchmesser ist doppelt so lang wie der Radius.
    radius: Der Radius ist halb so lang wie der Durchmesser.
    box-of-balls: Verdopple den Radius und nimm mal die Anzahl der Bälle.
    ball-in-a-box: Berechne einen Durchmesser und halbiere ihn.
    circumference: Rechne Durchmesser mal π.
    circumference-from-radius: Verdopple den Radius und nimm mal π.
    from-circumference: Teile den Umfang durch π.
    area: Rechne Radius mal Radius mal π.
    area-from-diameter: Berechne zuerst den Radius, dann Radius mal Radius mal π.
    half-area: Halbiere die Fläche des ganzen Kreises.
    quarter-area: Teile die Fläche des ganzen Kreises durch 4.
    half-perimeter: Zum halben Kreisumfang kommt der Durchmesser.
    quarter-perimeter: Zu einem Viertel des Kreisumfangs kommen zwei Radien.
    ring: Ziehe den kleinen Kreis vom großen ab. Nimm erst zuletzt mal π.
  volume:
    cubes-in-sight: Zähle Schicht für Schicht, von unten.
    layers: Berechne eine Schicht und nimm mal die Anzahl der Schichten.
    hidden-cubes: Zähle Schicht für Schicht, auch die verdeckten Würfel.
    cuboid: Rechne Länge mal Breite mal Höhe.
    cube: Rechne Kante mal Kante mal Kante.
    fractional-edges: Multipliziere die drei Kanten wie bei ganzen Zahlen.
    missing-edge: Teile den Rauminhalt durch die Grundfläche.
    joined-cuboids: Zerlege den Körper in zwei Quader und addiere.
    triangular-prism: Das Dreieck ist die Grundfläche. Rechne Grundfläche mal Höhe.
    trapezium-prism: Das Trapez ist die Grundfläche. Rechne Grundfläche mal Höhe.
    cylinder: Rechne Kreisfläche mal Höhe.
  surface:
    cube-net: Das Netz hat sechs gleiche Quadrate.
    cuboid-net: Je zwei Rechtecke sind gleich. Addiere drei und verdopple.
    cube: Ein Würfel hat sechs gleiche Flächen.
    cuboid: Addiere die drei sichtbaren Flächen und verdopple.
    prism-net: Addiere zwei Dreiecke und den Streifen aus drei Rechtecken.
    pyramid-net: Addiere das Quadrat und vier gleiche Dreiecke.
    prism: Addiere die zwei Dreiecke und die drei Rechtecke des Mantels.
skill:
  area:
    tiled: Rechteck aus Kästchen
    rectangle: Rechteck
    square: Quadrat
    split: geteiltes Rechteck
    l-shape: L-Form
    u-shape: U-Form
    missing-side: Seite aus dem Flächeninhalt
    right-triangle: rechtwinkliges Dreieck
    triangle: Dreieck
    triangle-height-outside: Dreieck mit Höhe außerhalb
    parallelogram: Parallelogramm
    parallelogram-height-outside: Parallelogramm mit Höhe außerhalb
    trapezium: Trapez
    rhombus: Raute
    house: Dreieck auf Rechteck
    triangle-height: Höhe eines Dreiecks
    parallelogram-height: Höhe eines Parallelogramms
  squares:
    few: wenige Kästchen
    many: viele Kästchen
    rows-and-columns: Reihen und Spalten
    partition: Kästchen einzeichnen
    halves: halbe Kästchen
  perimeter:
    on-squares: an Kästchen entlang
    all-sides: alle Seiten gegeben
    rectangle: Rechteck
    square: Quadrat
    regular: regelmäßiges Vieleck
    l-shape: L-Form
    u-shape: U-Form
    last-side: die letzte Seite
    missing-side: Seite eines Rechtecks
  circle:
    diameter: Durchmesser
    radius: Radius
    box-of-balls: Bälle in der Schachtel
    ball-in-a-box: Radius eines Balls
    circumference: Umfang
    circumference-from-radius: Umfang aus dem Radius
    from-circumference: Durchmesser aus dem Umfang
    area: Flächeninhalt
    area-from-diameter: Fläche aus dem Durchmesser
    half-area: Fläche eines Halbkreises
    quarter-area: Fläche eines Viertelkreises
    half-perimeter: Umfang eines Halbkreises
    quarter-perimeter: Umfang eines Viertelkreises
    ring: Kreisring
  volume:
    cubes-in-sight: sichtbare Würfel
    layers: gleiche Schichten
    hidden-cubes: verdeckte Würfel
    cuboid: Quader
    cube: Würfel
    fractional-edges: Kanten mit Bruchteilen
    missing-edge: Kante aus dem Rauminhalt
    joined-cuboids: zusammengesetzte Quader
    triangular-prism: Dreiecksprisma
    trapezium-prism: Trapezprisma
    cylinder: Zylinder
  surface:
    cube-net: Würfelnetz
    cuboid-net: Quadernetz
    cube: Würfel
    cuboid: Quader
    prism-net: Netz eines Prismas
    pyramid-net: Netz einer Pyramide
    prism: Dreiecksprisma
task_name:
  area: Flächeninhalt
  squares: Kästchen zählen
  perimeter: Umfang
  circle: Kreise
  volume: Rauminhalt
  surface: Oberflächeninhalt
level_help:
  starter: Kästchen und Würfel abzählen; Radius und Durchmesser
  easy: Rechtecke; alle Seiten gegeben; verdeckte Würfel; Quadernetze
  medium: zusammengesetzte Rechtecke; gleiche Seiten; Kreisumfang; Quader
  hard: Dreiecke und Vierecke; halbe Kästchen; Kreisfläche; zusammengesetzte Körper und Prismen
option:
  shape: Figuren
  find: Gesucht
  unit: Einheiten
  max: Größte Länge
  numbers: Zahlenart
  working: Zeilen für die Rechnung
choice:
  find:
    area: Flächeninhalt
    perimeter: Umfang
    volume: Rauminhalt
    length: Eine fehlende Länge
  numbers:
    whole: Ganze Zahlen
    decimal: Dezimalzahlen
    fraction: Brüche
  unit:
    mm: mm
    cm: cm
    m: m
    km: km
    in: Zoll
    ft: Fuß
    yd: Yard
  shape:
    rectangle: Rechteck
    square: Quadrat
    l-shape: L-Form
    u-shape: U-Form
    triangle: Dreieck
    parallelogram: Parallelogramm
    trapezium: Trapez
    rhombus: Raute
    house: Hausform
    polygon: Vieleck
    regular: Regelmäßiges Vieleck
    circle: Kreis
    semicircle: Halbkreis
    quarter: Viertelkreis
    ring: Kreisring
    balls: Bälle in einer Schachtel
    cubes: Würfelgebäude
    cube: Würfel
    cuboid: Quader
    prism: Prisma
    cylinder: Zylinder
    pyramid: Pyramide
message:
  odd_length:
    - "{value} eignet sich nicht als Maß"
    - Verwenden Sie eine Zahl über 0 mit höchstens {places} Nachkommastellen oder einem Nenner bis {most}.
  odd_row:
    - "`{value}` ist keine Reihe dieses Bildes"
    - Schreiben Sie je Reihe bis zu {most} Zeichen, jeweils {characters}.
  impossible:
    - mit diesen Zahlen gibt es keine solche Figur
    - "Ändern Sie sie so, dass gilt: {condition}."
  open_polygon:
    - aus diesen Seiten entsteht kein Vieleck
    - Geben Sie mindestens drei Seiten an, die längste kürzer als die übrigen zusammen.
  nothing_left:
    - die gegebenen Seiten lassen für die fehlende nichts übrig
    - Erhöhen Sie `perimeter` oder kürzen Sie eine Seite.
  hidden_stack:
    - manche Würfel wären weder zu sehen noch zu zählen
    - Beginnen Sie hinten, und bauen Sie keinen Stapel höher als den dahinter oder links davon, wie in `stacks=321,21`.
  no_squares:
    - eine Kästchenfigur braucht entweder ihre Kästchen oder ihre Reihen und Spalten
    - Schreiben Sie etwa `cells=xxx,xo` oder `rows=3 columns=4`. Nur das Zweite erlaubt `partition`.
  not_of_task:
    - die Aufgabe `{task}` kennt `{value}` nicht
    - Verwenden Sie {choices} oder wählen Sie mit `task` eine andere Aufgabe.
  not_asked:
    - zu `{shape}` gibt es keine Aufgabe, die zu `{option}` passt
    - Entfernen Sie diese Figur oder ändern Sie `{option}`.
  wrong_fields:
    - das sind nicht die Angaben für `{shape}` in der Aufgabe `{task}`
    - Geben Sie {forms} an oder wählen Sie mit `task` eine andere Aufgabe.
  fraction_with_pi:
    - π gilt hier als 3,14 und passt nicht zu Brüchen
    - Verwenden Sie ganze Zahlen oder Dezimalzahlen.
