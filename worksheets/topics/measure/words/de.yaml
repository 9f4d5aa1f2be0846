name: Größen
summary: Größen umwandeln, addieren, vergleichen und schätzen, mit dem Lineal messen und Skalen ablesen.
title:
  convert: Größen umwandeln
  ruler: Längen messen
  compare: Vergleichen
  scale: Skalen ablesen
  unit: Größen schätzen
  add: Mit Größen rechnen
  sign: Größen vergleichen
  order: Längen ordnen
  informal: Wie lang ist es?
  draw: Strecken zeichnen
  difference: Wie viel länger?
  twice: Eine Länge, zwei Einheiten
task:
  convert: Wandle um.
  ruler: Miss die Längen mit dem Lineal.
  compare: Kreise ein.
  scale: Lies ab.
  unit: Was kann stimmen? Kreise ein.
  add: Rechne.
  sign: Setze <, > oder = ein.
  order: Ordne. Schreibe 1, 2 und 3.
  informal: Wie lang ist es? Zähle.
  draw: Zeichne die Strecken mit dem Lineal. Beginne am Strich.
  difference: Miss beide Längen. Berechne den Unterschied.
  twice: Miss und schreibe die Länge auf zwei Arten.
amount: "{number} {unit}"
list_comma: ", "
symbol:
  s: s
  min: min
  h: h
  day: {one: Tag, other: Tage}
  mile: {one: Meile, other: Meilen}
  cup: {one: Cup, other: Cups}
ask:
  long: {more: "Was ist länger?", less: "Was ist kürzer?"}
  tall: {more: "Was ist größer?", less: "Was ist kleiner?"}
  heavy: {more: "Was ist schwerer?", less: "Was ist leichter?"}
  full: {more: "Wo passt mehr hinein?", less: "Wo passt weniger hinein?"}
  large: {more: "Welche Fläche ist größer?", less: "Welche Fläche ist kleiner?"}
begin: {longest: Das Längste zuerst, shortest: Das Kürzeste zuerst}
pieces: {cube: □ Würfel, clip: □ Büroklammern}
about: etwa
needed: {more: "Wovon brauchst du mehr?", fewer: "Wovon brauchst du weniger?"}
value: {first: das erste, second: das zweite}
thing:
  ant: Länge einer Ameise
  ladybird: Länge eines Marienkäfers
  coin: Dicke einer Münze
  clip: Länge einer Büroklammer
  key: Länge eines Schlüssels
  crayon: Länge eines Wachsmalstifts
  pencil: Länge eines neuen Bleistifts
  shoe: Länge eines Kinderschuhs
  carrot: Länge einer Karotte
  chair: Höhe eines Stuhls
  door: Höhe einer Tür
  bed: Länge eines Betts
  car: Länge eines Autos
  giraffe: Größe einer Giraffe
  bus: Länge eines Busses
  pool: Länge eines Schwimmbeckens
  walk: Fußweg in einer Stunde
  train: Weg eines Zugs in einer Stunde
  strawberry: Gewicht einer Erdbeere
  egg: Gewicht eines Hühnereis
  apple: Gewicht eines Apfels
  ball: Gewicht eines Fußballs
  baby: Gewicht eines Neugeborenen
  cat: Gewicht einer Katze
  bicycle: Gewicht eines Fahrrads
  cow: Gewicht einer Kuh
  elephant: Gewicht eines Elefanten
  lorry: Gewicht eines Lastwagens
  spoon: Inhalt eines Teelöffels
  glass: Inhalt eines Trinkglases
  carton: Inhalt eines Trinkpäckchens
  bowl: Inhalt einer Suppenschale
  teapot: Inhalt einer Teekanne
  bucket: Inhalt eines Eimers
  bath: Inhalt einer Badewanne
  clap: zweimal klatschen
  sprint: 50 m rennen
  teeth: Zähne putzen
  song: ein Lied singen
  lunch: zu Mittag essen
  film: einen Kinofilm ansehen
  sleep: eine Nacht schlafen
like:
  mm: Eine Bleistiftspitze ist etwa 1 mm breit.
  cm: Ein Finger ist etwa 1 cm breit.
  m: Ein sehr großer Schritt ist etwa 1 m lang.
  km: Für 1 km gehst du etwa 15 Minuten.
  in: Zwei Finger sind etwa 1 Zoll breit.
  ft: Ein langes Lineal misst etwa 1 Fuß.
  yd: Ein sehr großer Schritt ist etwa 1 Yard lang.
  mile: Für 1 Meile gehst du etwa 25 Minuten.
  g: Eine Büroklammer wiegt etwa 1 g.
  kg: Eine Packung Mehl wiegt 1 kg.
  t: Ein kleines Auto wiegt etwa 1 t.
  oz: Eine Scheibe Toast wiegt etwa 1 Unze.
  lb: Ein kleines Brot wiegt etwa 1 Pfund.
  mL: Etwa 20 Tropfen sind 1 Milliliter.
  dL: Ein halbes Glas ist etwa 1 Deziliter.
  L: In einer Milchpackung ist 1 Liter.
  cup: Ein Glas fasst etwa 1 Cup.
  pt: Zwei Gläser fassen etwa 1 Pint.
  qt: Eine Milchpackung fasst etwa 1 Quart.
  gal: Vier Milchpackungen fassen etwa 1 Gallone.
  s: „Einundzwanzig“ sagen dauert etwa 1 Sekunde.
  min: Langsam bis 60 zählen dauert etwa 1 Minute.
  h: Eine Schulstunde mit Pause dauert etwa 1 Stunde.
  day: Von einem Morgen zum nächsten ist es 1 Tag.
why:
  equal: "{left} = {right}"
  times: "{count} · {each} = {result}"
  join: "{first} + {second} = {result}"
  minus: "{first} − {second} = {result}"
  split: "{total} = {first} + {second} = {result}"
  divide: "{total} : {each} = {count}, also {result}."
  like_units: Rechne mit den Zahlen, die dieselbe Einheit haben.
  lined_up: Alle beginnen an der Linie. Schau auf das andere Ende.
  squares: "Zähle die Kästchen: {counts}."
  begin: {longest: Das Längste bekommt die 1., shortest: Das Kürzeste bekommt die 1.}
  pieces: Zähle von einem Ende bis zum anderen. Es sind {count}.
  picture:
    length: Beide beginnen an der Linie. Das Längere reicht weiter.
    height: Beide stehen auf der Linie. Das Größere reicht höher.
    balance: Die schwere Seite sinkt, die leichte Seite steigt.
    glasses: Beide sind gleich breit. In das höhere Gefäß passt mehr.
    squares: Das eine ist {first} Kästchen lang, das andere {second}.
    cups: Das eine füllt {first} Becher, das andere {second}.
    tiles: Die eine Fläche hat {first} Kästchen, die andere {second}.
  own_ruler: Lege die 0 des Lineals an ein Ende.
  draw: Lege die 0 des Lineals an den Strich.
  on_mark: "Das Ende liegt bei {whole}, also {length}."
  past_mark:
    cm: "Das Ende liegt {marks} mm hinter der {whole}, also {length}."
    in: "Das Ende liegt {marks}/4 Zoll hinter der {whole}, also {length}."
  from_mark: "Es beginnt nicht bei 0. {end} − {start} = {length}"
  measured: Die Längen sind {first} und {second}.
  smaller_unit: Es sind etwa {first} oder {second}. Ein Zentimeter ist kürzer als ein Zoll, also brauchst du mehr Zentimeter.
  litres: "Volle Gefäße mit {each}: {count}."
  cups: "Kleine Gefäße mit {each}: {count}. Das sind {result}."
  boxes: Ein Strich ist {each}, und das Wasser steht am {count}. Strich. Das sind {result}.
  on_number: "An diesem Strich steht eine Zahl: {result}."
  one_mark: "{parts} Abschnitte sind {step}, also ist einer {each}."
  marks_past:
    one: "1 Strich nach {before}, also {result}."
    other: "{count} Striche nach {before}, also {result}."
  too_much: "{amount} ist viel zu viel."
  too_little: "{amount} ist viel zu wenig."
skill:
  convert:
    to-smaller: in die kleinere Einheit
    from-two-units: aus zwei Einheiten
    to-larger: in die größere Einheit
    to-two-units: in zwei Einheiten
    decimals: Kommazahlen und Brüche
    time: Zeiteinheiten
    area: Flächeneinheiten
    volume: Raumeinheiten
  ruler: &lengths
    whole-cm: ganze Zentimeter
    whole-in: ganze Zoll
    fine-cm: Millimeter
    fine-in: halbe und viertel Zoll
    not-from-zero: nicht ab 0
  draw: *lengths
  compare:
    length: länger oder kürzer
    height: größer oder kleiner
    balance: schwerer oder leichter
    glasses: mehr oder weniger Inhalt
    squares: Länge in Kästchen
    cups: Inhalt in Bechern
    tiles: Fläche in Kästchen
  scale: {dial: Waage, jug: Messbecher, thermometer: Thermometer, litre-boxes: Liter und Deziliter}
  unit: {length: Längen, mass: Gewichte, capacity: Hohlmaße, time: Zeitspannen}
  add: {like-units: gleiche Einheiten, carry: mit Bündeln, borrow: mit Entbündeln}
  sign: {whole-units: ganze Einheiten, two-units: zwei Einheiten, decimals: Kommazahlen}
  order: {lined-up: an einer Linie, by-squares: Kästchen zählen}
  informal: {count-all: alle zählen, stop-at-the-end: bis zum Ende zählen, find-the-start: den Anfang finden}
  difference: {whole-units: ganze Einheiten, fine-marks: feine Striche}
  twice: {inches-and-cm: Zoll und cm, cm-and-mm: cm und mm}
task_name:
  convert: Umwandeln
  ruler: Mit dem Lineal messen
  compare: In Bildern vergleichen
  scale: Skalen ablesen
  unit: Schätzen
  add: Addieren und subtrahieren
  sign: Mit <, > und = vergleichen
  order: Drei Längen ordnen
  informal: Mit Würfeln und Klammern messen
  draw: Strecken zeichnen
  difference: Unterschiede messen
  twice: In zwei Einheiten messen
level_help:
  starter: in die kleinere Einheit; abgebildetes Lineal; beschriftete Striche
  easy: aus zwei Einheiten; eigenes Lineal; Einer-, Zehner- oder Hunderterschritte
  medium: in die größere Einheit; Millimeter; Zweier- und Fünferschritte
  hard: Kommazahlen; Übergang zwischen Einheiten; Millimeter mit dem eigenen Lineal
option: {quantity: Größenbereich, units: Einheiten, system: Maßsystem, operation: Rechenart, longest: Größte Länge}
choice:
  quantity: {length: Länge, mass: Gewicht, capacity: Hohlmaß, time: Zeit, area: Fläche, volume: Volumen, temperature: Temperatur}
  system: {metric: metrisch, customary: US-Maße}
message:
  not_an_amount:
    - „{value}“ ist keine Größenangabe
    - Schreiben Sie eine Zahl über 0 mit Einheit wie `1.5 km` oder zwei ganze Zahlen mit Einheiten wie `2 m 30 cm`.
  too_fine:
    - "{value} ist für eine Größenangabe zu fein"
    - Verwenden Sie höchstens drei Nachkommastellen oder einen Nenner bis 10.
  unlike_units:
    - "{first} und {second} lassen sich hier nicht ineinander umwandeln"
    - Verwenden Sie Einheiten derselben Art aus demselben Maßsystem.
  no_temperatures:
    - Temperaturen werden nur am Thermometer abgelesen
    - Wählen Sie die Aufgabe `scale` oder eine andere Einheit.
  larger_first:
    - "{first} ist keine größere Einheit als {second}"
    - Schreiben Sie die größere Einheit zuerst.
  same_unit:
    - beide Seiten haben dieselben Einheiten, es gibt nichts umzuwandeln
    - Ändern Sie die Einheit hinter der Lücke.
  nothing_left:
    - von {left} bleibt nichts übrig, wenn man {right} abzieht
    - Schreiben Sie die größere Angabe zuerst.
  no_units:
    - die Aufgabe `{task}` hat keine Einheiten, die zu diesen Einstellungen passen
    - "Ändern Sie `quantity`, `units`, `system` oder die Aufgabe. Möglich sind: {known}."
  no_picture:
    - die Aufgabe `compare` hat keine Bilder zu diesem Größenbereich
    - "Wählen Sie die Aufgabe `sign` oder einen dieser Bereiche: {known}."
  not_two:
    - diese beiden Größen lassen sich in diesem Bild nicht vergleichen
    - Verwenden Sie zwei verschiedene Zahlen von {low} bis {high}.
  not_three:
    - zum Ordnen gehören drei verschiedene Längen mit je einem Anfang
    - Schreiben Sie `lengths=4,9,6` oder `lengths=4,9,6 starts=2,0,1`.
  past_the_end:
    - das braucht {needed} Plätze, das Bild hat aber nur {room}
    - Kürzen Sie es, oder beginnen Sie weiter links.
  not_for_a_ruler:
    - "{value} lässt sich mit einem Schullineal nicht messen"
    - Verwenden Sie ganze Millimeter oder viertel Zoll ab 1 cm Länge, die spätestens bei 25 cm oder 10 in enden.
  no_difference:
    - die beiden Längen müssen verschieden sein und dieselbe Einheit haben
    - Schreiben Sie zum Beispiel `top=9 cm bottom=4 cm`.
  between_marks:
    - "{value} mm liegt nicht zugleich nahe an ganzen Zoll und ganzen Zentimetern"
    - Verwenden Sie etwa 29, 51, 78 oder 101, oder lassen Sie `ask` weg.
  odd_boxes:
    - diese Gefäße zeigen 1 bis {most} dL und haben keine einstellbare Skala
    - Schreiben Sie zum Beispiel `tool=cups value=23`.
  wrong_tool:
    - "{tool} kann diese Skala in {unit} nicht zeigen"
    - Geben Sie als `unit` für dial ein Gewicht, für jug ein Hohlmaß und für thermometer C oder F an. Nur thermometer hat `low`.
  odd_scale:
    - diese Skala lässt sich nicht lesbar zeichnen
    - "`step` muss ein Vielfaches von `tick` sein, `top` und `low` Vielfache von `step`, bei 2 bis {numbers} Schritten und höchstens {marks} Strichen."
  off_the_marks:
    - "{value} liegt auf keinem ablesbaren Strich"
    - Verwenden Sie ein Vielfaches von {tick} zwischen {low} und {high}.
  no_sensible_choice:
    - genau eine von zwei oder drei Angaben muss nahe bei {usual} liegen
    - Eine darf höchstens um den Faktor {close} abweichen, die anderen derselben Art mindestens um den Faktor {far}.
