name: Winkel
summary: Winkel messen, zeichnen, benennen und berechnen, und Linien unterscheiden.
title:
  measure: Winkel messen
  kind: Winkel erkennen
  draw: Winkel zeichnen
  missing: Winkel berechnen
  turn: Teile einer Drehung
  lines: Parallel und senkrecht
  ray: Gerade, Strahl und Strecke
task:
  measure: Miss die markierten Winkel.
  kind: Was für ein Winkel ist markiert? Kreise ein.
  draw: Zeichne die Winkel in Pfeilrichtung. Der Punkt ist der Scheitel.
  missing: Berechne den Winkel x, ohne zu messen.
  turn: Jeder Kreis ist in gleich große Teile geteilt. Wie groß ist der gefärbte Winkel?
  lines: Wie liegen die beiden Geraden zueinander? Prüfe mit dem Geodreieck und kreise ein.
  ray: Wie heißt die Linie? Kreise ein.
accepted: "{low}° bis {high}°"
set_squares: zwei Zeichendreiecke
letter: x
letter_is: "{letter} ="
value:
  right: rechter Winkel
  not-right: kein rechter Winkel
  acute: spitzer Winkel
  obtuse: stumpfer Winkel
  reflex: überstumpfer Winkel
  parallel: parallel
  perpendicular: senkrecht
  neither: weder noch
  line: Gerade
  ray: Strahl
  segment: Strecke
why:
  measure: Lege die Mitte auf den Scheitel und die 0 an einen Schenkel. Zähle von dort bis {size}°.
  measure_reflex: Der Winkel auf der anderen Seite hat {rest}°, und 360 − {rest} = {size}.
  draw: Lege die Mitte auf den Punkt und die 0 an den Schenkel. Markiere {size}° und verbinde.
  draw_reflex: 360 − {size} = {rest}. Zeichne {rest}° andersherum und markiere den äußeren Winkel.
  less: Er ist kleiner als ein rechter Winkel.
  more: Er ist größer als ein rechter Winkel.
  exactly: Es ist ein rechter Winkel.
  right: Der Faltwinkel passt genau.
  not-right: Der Faltwinkel passt nicht.
  acute: Er ist kleiner als ein rechter Winkel.
  obtuse: Er liegt zwischen einem rechten und einem gestreckten Winkel.
  reflex: Er ist größer als ein gestreckter Winkel.
  extend: Verlängere die Linien.
  parallel: Sie haben überall denselben Abstand.
  perpendicular: Sie schneiden sich im rechten Winkel.
  neither: Sie schneiden sich, aber nicht im rechten Winkel.
  line: Sie hat keinen Anfang und kein Ende.
  ray: Er hat einen Anfangspunkt, aber kein Ende.
  segment: Sie hat zwei Endpunkte.
  turn: Eine volle Drehung hat 360°. Hier ist es {parts}/{of} davon.
  opposite: Scheitelwinkel sind gleich groß.
rule:
  sum: Die Teile ergeben zusammen den ganzen Winkel.
  part: Die Teile ergeben zusammen {total}°.
  right: Die Teile eines rechten Winkels ergeben 90°.
  line: Ein gestreckter Winkel hat 180°.
  point: Ein Vollwinkel hat 360°.
  crossing: Der Scheitelwinkel von x ergibt mit den beiden anderen 180°.
  set-squares: Ecken mit {first}° und {second}° liegen nebeneinander.
  overlap: Ecken mit {first}° und {second}° liegen aufeinander.
  triangle: Die Winkelsumme im Dreieck ist 180°.
  exterior: Berechne den dritten Innenwinkel. Sein Nebenwinkel ist x.
  apex: Die Basiswinkel sind gleich groß, und die Winkelsumme ist 180°.
  base: Die Basiswinkel sind gleich groß und teilen sich den Rest bis 180°.
  polygon: Die Figur besteht aus {triangles} Dreiecken, also ist die Winkelsumme {total}°.
skill:
  measure: &with_protractor
    printed-protractor: abgebildeter Winkelmesser
    from-the-right: 0 rechts
    from-the-left: 0 links
    turned: schräger Schenkel
    reflex: über 180°
  draw: *with_protractor
  kind: {right: rechter Winkel, not-right: kein rechter Winkel, acute: spitz, obtuse: stumpf, reflex: überstumpf}
  missing: &figures
    sum: Teile addieren
    part: Teil eines Winkels
    right: im rechten Winkel
    line: an einer Geraden
    point: im Vollwinkel
    crossing: Geradenkreuzung
    set-squares: Zeichendreiecke nebeneinander
    overlap: Zeichendreiecke aufeinander
    triangle: im Dreieck
    exterior: Außenwinkel
    apex: Winkel an der Spitze
    base: Basiswinkel
    polygon: im Vieleck
  turn: {quarter-turns: Vierteldrehungen, one-part: ein Teil, several-parts: mehrere Teile}
  lines: {parallel: parallel, perpendicular: senkrecht, neither: weder noch}
  ray: {line: Gerade, ray: Strahl, segment: Strecke}
task_name:
  measure: Winkel messen
  kind: Winkel benennen
  draw: Winkel zeichnen
  missing: Winkel berechnen
  turn: Teile einer Drehung
  lines: Parallel oder senkrecht
  ray: Gerade, Strahl oder Strecke
level_help:
  starter: der Winkelmesser ist abgebildet
  easy: ein Schenkel liegt waagerecht; ein Rechenschritt
  medium: die Figur ist gedreht; mehrere bekannte Winkel
  hard: überstumpfe Winkel; Dreiecke und Vierecke; Linien ohne Schnittpunkt
  expert: Fünfecke und Sechsecke
option: {step: Schrittweite in Grad, wide: Fast gestreckte Winkel, kinds: Namen zur Auswahl, figures: Figuren}
choice:
  figures: *figures
message:
  off_the_protractor:
    - der abgebildete Winkelmesser liegt waagerecht und endet bei 180°
    - Wählen Sie `size` bis 180 ohne `arm` oder mit `arm=180 clockwise=true`, oder entfernen Sie `protractor`.
  too_close:
    - "{size}° ist mit bloßem Auge nicht von einem rechten oder gestreckten Winkel zu unterscheiden"
    - Nehmen Sie 90 oder einen Winkel, der mindestens {least}° von 90° und 180° abweicht.
  reflex_unnamed:
    - "{size}° ist überstumpf, und dieser Name steht nicht zur Auswahl"
    - Nehmen Sie `kinds=4` oder einen Winkel unter 180°.
  lines_too_close:
    - Geraden mit einem Winkel von {size}° sehen parallel oder senkrecht aus, sind es aber nicht
    - Legen Sie sie genau so, oder weichen Sie mindestens {least}° davon ab.
  whole_turn:
    - "{parts} von {of} Teilen sind eine volle Drehung oder mehr"
    - Wählen Sie `parts` kleiner als `of`.
  wrong_count:
    - die Figur `{figure}` kann nicht {found} bekannte Winkel haben
    - Geben Sie mindestens {fewest} und höchstens {most} an.
  no_set_square:
    - ein Paar Zeichendreiecke hat diese Ecken nicht
    - Geben Sie zuerst 30, 60 oder 90 an und dann 45 oder 90.
  half_degree:
    - bei {apex}° an der Spitze sind die Basiswinkel nicht ganzzahlig
    - Nehmen Sie eine gerade Zahl.
  no_figure:
    - die Figur `{figure}` lässt sich so nicht zeichnen, denn der gesuchte Winkel hätte {size}°
    - Ändern Sie die Winkel so, dass jeder zwischen {least}° und {most}° liegt.
  too_thin:
    - diese Figur ist zu schmal oder hat eine zu kurze Seite für eine klare Beschriftung
    - Wählen Sie Winkel, die sich weniger unterscheiden.
