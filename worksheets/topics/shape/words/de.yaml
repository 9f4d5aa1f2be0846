name: Formen und Körper
summary: Formen und Körper benennen und ordnen; Symmetrie, Koordinaten, Netze und Vergrößern.
title:
  name: Formen und Körper benennen
  properties: Formen und Körper untersuchen
  find: Formen finden
  classify: Formen ordnen
  symmetry: Symmetrie
  complete: Figuren symmetrisch ergänzen
  coordinates: Koordinaten
  plot: Punkte eintragen
  net: Körpernetze
  enlarge: Vergrößern und verkleinern
task:
  name: Kreise den richtigen Namen ein.
  properties: Wie viele sind es? Trage die Zahl ein.
  find: Kreise alle ein, die passen.
  classify: Überlege, welche Formen zusammengehören.
  symmetry: Sieh dir jede Figur genau an und beantworte die Frage.
  complete: Ergänze so, dass ein symmetrisches Bild entsteht.
  coordinates: Löse die Aufgaben im Koordinatensystem.
  plot: Trage die Punkte ein und beschrifte sie.
  net: Falte im Kopf.
  enlarge: Zeichne die Figur in der neuen Größe. Die markierte Ecke kommt auf den zweiten Punkt.
flat_or_solid: Fläche oder Körper? Kreise ein.
reflect: Spiegle an der Symmetrieachse.
turn_about: Spiegle am Punkt.
corner_of: ABCD ist {shape}. Wo liegt D?
overlap: Punkt fällt auf Punkt.
ask:
  classify:
    name: Kreise alle Namen ein, die passen. Es können mehrere sein.
    always: Stimmt der Satz immer, manchmal oder nie? Kreise ein.
  symmetry:
    fold: Ist die gestrichelte Linie eine Symmetrieachse? Kreise ein.
    lines: Zeichne alle Symmetrieachsen ein. Wie viele sind es?
    half-turn: Ist die Figur punktsymmetrisch? Kreise ein.
  coordinates:
    point: Lies die Koordinaten der Punkte ab.
    distance: Trage A und B ein. Wie viele Einheiten liegen dazwischen?
    missing-corner: Gib die Koordinaten der fehlenden Ecke an.
    perimeter: Verbinde die Punkte der Reihe nach. Wie groß ist der Umfang der Figur?
  net:
    solid: Welcher Körper entsteht aus dem Netz? Kreise ein.
    cube: Ist das ein Würfelnetz? Kreise ein.
    opposite: Welche Fläche liegt am Würfel der grauen gegenüber?
factor:
  2: Zeichne jede Seite doppelt so lang.
  3: Zeichne jede Seite dreimal so lang.
  1/2: Zeichne jede Seite halb so lang.
  1/3: Teile jede Länge durch 3.
pair: "({x} | {y})"
axis: {x: x, y: y}
comma: ", "
value: &values
  circle: Kreis
  triangle: Dreieck
  square: Quadrat
  rectangle: Rechteck
  quadrilateral: Viereck
  pentagon: Fünfeck
  hexagon: Sechseck
  octagon: Achteck
  equilateral: gleichseitiges Dreieck
  isosceles: gleichschenkliges Dreieck
  scalene: unregelmäßiges Dreieck
  right: rechtwinkliges Dreieck
  acute: spitzwinkliges Dreieck
  obtuse: stumpfwinkliges Dreieck
  parallelogram: Parallelogramm
  rhombus: Raute
  trapezium: Trapez
  kite: Drachenviereck
  cube: Würfel
  cuboid: Quader
  cylinder: Zylinder
  sphere: Kugel
  cone: Kegel
  pyramid: Pyramide
  triangular-prism: Dreiecksprisma
  pentagonal-prism: Fünfecksprisma
  hexagonal-prism: Sechsecksprisma
  flat: Fläche
  solid: Körper
  yes: ja
  no: nein
  always: immer
  sometimes: manchmal
  never: nie
  a: A
  b: B
  c: C
  d: D
  e: E
  f: F
everyday: {triangle: Dreieck, quadrilateral: Viereck, circle: Kreis, sphere: Kugel, cube: Würfel, cuboid: Quader, cylinder: Zylinder}
all_everyday: {triangle: Dreiecke, quadrilateral: Vierecke, circle: Kreise, sphere: Kugeln, cube: Würfel, cuboid: Quader, cylinder: Zylinder}
all:
  circle: Kreise
  triangle: Dreiecke
  square: Quadrate
  rectangle: Rechtecke
  quadrilateral: Vierecke
  pentagon: Fünfecke
  hexagon: Sechsecke
  octagon: Achtecke
  equilateral: gleichseitige Dreiecke
  isosceles: gleichschenklige Dreiecke
  scalene: unregelmäßige Dreiecke
  right: rechtwinklige Dreiecke
  acute: spitzwinklige Dreiecke
  obtuse: stumpfwinklige Dreiecke
  parallelogram: Parallelogramme
  rhombus: Rauten
  trapezium: Trapeze
  kite: Drachenvierecke
  cube: Würfel
  cuboid: Quader
  cylinder: Zylinder
  sphere: Kugeln
  cone: Kegel
  pyramid: Pyramiden
  triangular-prism: Dreiecksprismen
  pentagonal-prism: Fünfecksprismen
  hexagonal-prism: Sechsecksprismen
a:
  triangle: ein Dreieck
  equilateral: ein gleichseitiges Dreieck
  isosceles: ein gleichschenkliges Dreieck
  scalene: ein unregelmäßiges Dreieck
  right: ein rechtwinkliges Dreieck
  acute: ein spitzwinkliges Dreieck
  obtuse: ein stumpfwinkliges Dreieck
  quadrilateral: ein Viereck
  parallelogram: ein Parallelogramm
  rectangle: ein Rechteck
  rhombus: eine Raute
  square: ein Quadrat
is_also: "{kind} ist {other}."
has:
  four-right-angles: "{kind} hat vier rechte Winkel."
  four-equal-sides: "{kind} hat vier gleich lange Seiten."
  two-parallel-pairs: "{kind} hat zwei Paar parallele Seiten."
  four-sides: "{kind} hat vier Seiten."
  three-equal-sides: "{kind} hat drei gleich lange Seiten."
  an-obtuse-angle: "{kind} hat einen stumpfen Winkel."
count: &counts
  sides: Seiten
  corners: Ecken
  right-angles: rechte Winkel
  parallels: Paare paralleler Seiten
  equal-sides: gleich lange Seiten
  faces: Flächen
  edges: Kanten
  vertices: Ecken
with:
  sides: Formen mit {count} Seiten
  corners: Formen mit {count} Ecken
  right-angles: {one: genau 1 rechter Winkel, other: "genau {count} rechte Winkel"}
  parallels: genau {count} Paar parallele Seiten
  equal-sides: genau {count} gleich lange Seiten
about:
  flat: Eine Fläche liegt flach auf dem Papier.
  solid: Einen Körper kannst du in die Hand nehmen.
  circle: Ein Kreis ist ganz rund und hat keine Ecken.
  triangle: Ein Dreieck ist geschlossen. Es hat 3 gerade Seiten und 3 Ecken.
  square: Ein Quadrat hat 4 gleich lange Seiten und 4 rechte Winkel.
  rectangle: Ein Rechteck hat 4 gerade Seiten und 4 rechte Winkel.
  quadrilateral: Ein Viereck ist geschlossen. Es hat 4 gerade Seiten und 4 Ecken.
  pentagon: Ein Fünfeck hat 5 Ecken.
  hexagon: Ein Sechseck ist geschlossen. Es hat 6 gerade Seiten und 6 Ecken.
  octagon: Ein Achteck hat 8 Ecken.
  equilateral: Im gleichseitigen Dreieck sind alle Seiten gleich lang und alle Winkel 60° groß.
  isosceles: Im gleichschenkligen Dreieck sind 2 Seiten gleich lang.
  scalene: Im unregelmäßigen Dreieck sind alle Seiten verschieden lang.
  right: Ein rechtwinkliges Dreieck hat einen rechten Winkel.
  acute: Im spitzwinkligen Dreieck ist jeder Winkel kleiner als ein rechter.
  obtuse: Im stumpfwinkligen Dreieck ist ein Winkel größer als ein rechter.
  parallelogram: Im Parallelogramm sind gegenüberliegende Seiten parallel.
  rhombus: Eine Raute hat 4 gleich lange Seiten.
  trapezium: Ein Trapez hat zwei parallele Seiten.
  kite: Im Drachenviereck sind je 2 benachbarte Seiten gleich lang.
  cube: Ein Würfel hat 6 Quadrate als Flächen.
  cuboid: Ein Quader hat 6 Rechtecke als Flächen, wie eine Schachtel.
  cylinder: Ein Zylinder hat an jedem Ende einen Kreis, wie eine Dose.
  sphere: Eine Kugel ist überall rund, wie ein Ball.
  cone: Ein Kegel hat einen Kreis und eine Spitze.
  pyramid: Bei einer Pyramide treffen sich Dreiecke in einer Spitze.
  triangular-prism: Grund- und Deckfläche sind gleiche Dreiecke.
  pentagonal-prism: Grund- und Deckfläche sind gleiche Fünfecke.
  hexagonal-prism: Grund- und Deckfläche sind gleiche Sechsecke.
why:
  turned: Auch gedreht behält die Form ihren Namen.
  flaw:
    open: "{letter} hat eine Lücke."
    bent: "{letter} hat eine krumme Seite."
    rounded: "{letter} hat runde Ecken."
  count:
    sides: Markiere jede Seite beim Zählen.
    corners: Markiere jede Ecke beim Zählen.
    right-angles: Prüfe jede Ecke mit dem Faltwinkel.
    parallels: Parallele Seiten haben überall denselben Abstand.
    equal-sides: Miss die Seiten und markiere die gleich langen.
  total: Das ergibt {count}.
  none: Es gibt keine.
  has: "{letter} hat {count}"
  prism:
    faces: "Grund- und Deckfläche, dazu {base} ringsum: 2 + {base} = {total}."
    edges: "Je {base} an Grund- und Deckfläche, {base} dazwischen: {base} + {base} + {base} = {total}."
    vertices: "Je {base} an Grund- und Deckfläche: {base} + {base} = {total}."
  pyramid:
    faces: "Die Grundfläche und {base} Dreiecke: 1 + {base} = {total}."
    edges: "{base} an der Grundfläche, {base} zur Spitze: {base} + {base} = {total}."
    vertices: "{base} an der Grundfläche und die Spitze: {base} + 1 = {total}."
  always: Der Satz gilt also ohne Ausnahme.
  never: Beides zugleich geht nicht.
  sometimes: Für die erste Figur stimmt der Satz, für die zweite nicht.
  fold:
    yes: Faltest du an der Linie, passen beide Teile genau aufeinander.
    no: Faltest du an der Linie, passen die Teile nicht aufeinander.
  lines: Falte im Kopf durch die Ecken und durch die Mitten der Seiten.
  half-turn:
    yes: Nach einer halben Drehung um den Punkt liegt jede Ecke auf einer anderen.
    no: Auf den Kopf gestellt passt die Figur nicht auf sich selbst.
  image:
    straight: Zähle von jeder Ecke die Kästchen bis zur Achse und gehe ebenso weit weiter.
    slanting: Gehe von jeder Ecke schräg durch die Kästchen senkrecht zur Achse und ebenso weit weiter.
    point: Gehe von jeder Ecke durch den Punkt und ebenso weit weiter.
  join: Verbinde die neuen Ecken der Reihe nach.
  scale: "Kästchen in der Breite: {wide}. In der Höhe: {high}."
  same_angles: Alle Seiten ändern sich auf dieselbe Weise. Die Winkel bleiben gleich.
  from_origin: Beginne bei 0. Gehe erst zur Seite, dann nach oben oder unten.
  left: "{count} nach links"
  right: "{count} nach rechts"
  up: "{letter}: {across}, {count} nach oben."
  down: "{letter}: {across}, {count} nach unten."
  same_move: Gehe von A nach D genauso wie von B nach C.
  distance: "Eine Koordinate ist gleich. Rechne mit der anderen: {length}."
  perimeter: "Addiere die Seiten: {lengths} = {total}."
  net:
    cube: Das Netz hat 6 gleiche Quadrate.
    cuboid: Das Netz hat 3 Paar gleiche Rechtecke.
    triangular-prism: 2 Dreiecke sind Grund- und Deckfläche, 3 Rechtecke liegen ringsum.
    pentagonal-prism: 2 Fünfecke sind Grund- und Deckfläche, 5 Rechtecke liegen ringsum.
    hexagonal-prism: 2 Sechsecke sind Grund- und Deckfläche, 6 Rechtecke liegen ringsum.
    pyramid: 4 Dreiecke klappen vom Quadrat hoch und bilden eine Spitze.
    tetrahedron: 3 Dreiecke klappen vom mittleren hoch und bilden eine Spitze.
    pentagonal-pyramid: 5 Dreiecke klappen vom Fünfeck hoch und bilden eine Spitze.
    cylinder: Das Rechteck wird gerollt, die 2 Kreise schließen die Enden.
    cone: Das große Stück wird zur Spitze gerollt, der Kreis schließt es.
  cube:
    yes: Jedes Quadrat wird zu einer anderen Fläche. Der Würfel schließt sich.
    no: Die Quadrate mit Punkt liegen aufeinander. Eine Seite bleibt offen.
  block: Vier Quadrate treffen sich in einem Punkt. An einer Würfelecke sind es nur drei.
  opposite-in-a-row: "In einer Reihe liegt die übernächste Fläche gegenüber: {letter}."
  opposite-round-a-corner: Vier Flächen berühren nach dem Falten die graue. Übrig bleibt {letter}.
skill:
  name:
    upright: Grundformen
    turned: gedrehte Formen
    flat-or-solid: Fläche oder Körper
    solids: Körper
    prisms: Prismen
    polygons: Vielecke
    triangles: Arten von Dreiecken
    quadrilaterals: Arten von Vierecken
  properties: *counts
  find:
    sides: Seiten
    corners: Ecken
    right-angles: rechte Winkel
    parallels: Paare paralleler Seiten
    equal-sides: gleich lange Seiten
    upright: Grundformen
    turned: gedrehte Formen
    solids: Körper
    near-misses: ähnliche Formen unterscheiden
    kinds: Arten von Dreiecken und Vierecken
  classify:
    triangles: Namen eines Dreiecks
    quadrilaterals: Namen eines Vierecks
    family-tree: Ober- und Unterbegriffe
    inherited-properties: gemeinsame Eigenschaften
  symmetry:
    upright-line: senkrechte Achse
    slanting-line: Achse in jeder Richtung
    straight-lines: senkrechte und waagerechte Achsen
    slanting-lines: schräge Achsen
    half-turn: Punktsymmetrie
  complete:
    along-the-grid: Seiten auf den Gitterlinien
    slanting-sides: schräge Seiten
    away-from-the-line: mit Abstand zur Achse
    slanting-line: schräge Achse
    half-turn: Punktsymmetrie
  coordinates:
    first-quadrant: erster Quadrant
    on-an-axis: auf einer Achse
    four-quadrants: vier Quadranten
    distance: Abstand
    missing-corner: fehlende Ecke
    perimeter: Umfang
  plot: {first-quadrant: erster Quadrant, on-an-axis: auf einer Achse, four-quadrants: vier Quadranten}
  net:
    which-solid: Netz und Körper
    row-of-four: mit Viererreihe
    no-row-of-four: ohne Viererreihe
    opposite-in-a-row: Gegenflächen in einer Reihe
    opposite-round-a-corner: Gegenflächen in verschiedenen Reihen
  enlarge: {along-the-grid: Seiten auf den Gitterlinien, slanting-sides: schräge Seiten, reducing: verkleinern}
task_name:
  name: Formen benennen
  properties: Seiten oder Flächen zählen
  find: Alle einer Art finden
  classify: Formen ordnen
  symmetry: Symmetrie erkennen
  complete: Figuren ergänzen
  coordinates: Koordinaten nutzen
  plot: Punkte eintragen
  net: Netze
  enlarge: Vergrößern und verkleinern
level_help:
  starter: Grundformen; eine senkrechte Achse
  easy: gedrehte Formen und Körper; der erste Quadrant; der Körper zum Netz
  medium: Vielecke und ähnliche Formen; Flächen und Kanten; Würfelnetze
  hard: Arten von Dreiecken und Vierecken; schräge Achsen; vier Quadranten
  expert: Punktsymmetrie
option: {shapes: Flächen oder Körper, names: Formen, ask: Fragen}
choice:
  shapes: {flat: Flächen, solid: Körper}
  names: *values
  ask:
    sides: Seiten
    corners: Ecken
    right-angles: rechte Winkel
    parallels: Paare paralleler Seiten
    equal-sides: gleich lange Seiten
    faces: Flächen
    edges: Kanten
    vertices: Ecken eines Körpers
    name: Namen
    always: immer, manchmal oder nie
    fold: Symmetrieachse prüfen
    lines: Symmetrieachsen zählen
    half-turn: Punktsymmetrie
    point: Punkte ablesen
    distance: Abstand
    missing-corner: fehlende Ecke
    perimeter: Umfang
    solid: Körper zum Netz
    cube: Würfelnetz prüfen
    opposite: Gegenflächen
message:
  other_ask:
    - die Aufgabe {task} kennt die Frage „{value}“ nicht
    - Wählen Sie aus {choices}, oder setzen Sie `task` auf die passende Aufgabe.
  few_choices:
    - zur Auswahl braucht es mindestens zwei verschiedene Namen
    - Schreiben Sie etwa `square,triangle,circle`.
  several_names:
    - "mehrere Namen können stimmen: {choices}"
    - Behalten Sie einen, oder nehmen Sie die Aufgabe `classify`, bei der alle passenden eingekreist werden.
  no_name:
    - keiner der Namen passt zur Form {value}
    - Ergänzen Sie einen aus {choices}.
  unclear_name:
    - ob die Form {value} als {name} zählt, sehen Kinder und Bücher verschieden
    - Nehmen Sie eine andere Form oder einen anderen Namen.
  unclear_count:
    - bei der Form {value} ist die Anzahl für {count} nicht eindeutig
    - Nehmen Sie eine andere Form. sides und corners gelten für Vielecke; faces, edges und vertices für eckige Körper.
  odd_search:
    - die Aufgabe braucht entweder `name` oder `count` und `exactly`
    - Schreiben Sie etwa `among=square,kite,circle name=square` oder `among=square,house count=corners exactly=4`.
  nothing_to_find:
    - keine der Formen passt
    - Ergänzen Sie in `among` eine passende.
  odd_family:
    - die Aufgabe braucht entweder `shape` und `names` oder `kind` mit `also` oder `has`
    - Schreiben Sie etwa `shape=square names=rectangle,rhombus` oder `kind=square also=rhombus`.
  unfair_statement:
    - dieser Satz sagt nichts aus, ist umstritten oder nennt eine Eigenschaft für Dreiecke
    - Ändern Sie `kind`.
  odd_fold:
    - "`ask=fold` braucht `line`, die anderen Fragen haben keine Linie"
    - Schreiben Sie etwa `shape=kite ask=fold line=90` oder `shape=kite ask=lines`.
  too_close:
    - eine Linie bei {value}° ist mit bloßem Auge kaum von einer Symmetrieachse zu unterscheiden
    - Ändern Sie `line` um mindestens 15.
  odd_points:
    - einem Punkt fehlt eine seiner beiden Zahlen
    - Schreiben Sie Punkte wie `(1,2) (4,2)`.
  no_outline:
    - diese Ecken ergeben keine Figur
    - Geben Sie der Reihe nach mindestens drei verschiedene Ecken an, die nicht auf einer Geraden liegen.
  across_the_line:
    - die Figur kreuzt die Spiegelachse
    - Bleiben Sie auf einer Seite. Das Gitter reicht von 0 bis 10, die Achse geht durch (5,5).
  already_complete:
    - die Figur ist ihr eigenes Bild, es gibt nichts zu zeichnen
    - Geben Sie nur eine Hälfte an.
  off_the_corners:
    - mit dem Faktor {value} läge eine Ecke zwischen den Gitterlinien
    - Nehmen Sie Längen, die sich ohne Rest teilen lassen.
  too_large:
    - die neue Figur wäre größer als {limit} Kästchen
    - Verkleinern Sie die Figur oder den Faktor.
  same_point:
    - ein Punkt kommt doppelt vor
    - Entfernen Sie einen.
  point_count:
    - "`ask={value}` braucht {count} Punkte"
    - Ändern Sie die Zahl der Punkte oder `ask`.
  off_the_grid:
    - die fehlende Ecke liegt außerhalb des Gitters von {low} bis {high}
    - Verschieben Sie die Punkte, oder ändern Sie ihre Reihenfolge.
  slanting_length:
    - eine schräge Länge lässt sich im Gitter nicht abzählen
    - Geben Sie jedem Punkt dasselbe x oder dasselbe y wie dem nächsten.
  odd_squares:
    - „{value}“ sind keine sechs Quadrate, die an den Seiten zusammenhängen
    - Schreiben Sie die Reihen von oben, mit x für ein Quadrat, etwa `.x../xxxx/.x..`.
  odd_net:
    - die Aufgabe braucht entweder `solid` und `choices` oder `squares`
    - Schreiben Sie etwa `solid=cone choices=cone,cylinder` oder `squares=.x../xxxx/.x.. face=a`.
  no_cube:
    - diese Quadrate ergeben keinen Würfel, also liegt keine Fläche gegenüber
    - Versetzen Sie ein Quadrat, oder lassen Sie `face` weg.
