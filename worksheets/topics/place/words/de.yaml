name: Stellenwerte
summary: Zehnersystem-Material, Wert einer Ziffer, Zahlen zerlegen, Zahlwörter, mal und geteilt mit 10 und römische Zahlen.
title:
  blocks: Zahlbilder
  digit: Der Wert einer Ziffer
  expand: Zahlen zerlegen
  words: Zahlwörter
  scale: Rechnen mit 10, 100 und 1000
  roman: Römische Zahlen
task:
  blocks: Welche Zahl ist dargestellt?
  digit: Welchen Wert hat die unterstrichene Ziffer?
  expand:
    read: Setze zusammen. Schreibe die Zahl auf.
    write: Zerlege jede Zahl in ihre Stellenwerte.
    both: Zerlege in Stellenwerte oder setze zusammen.
  words:
    read: Schreibe die Zahlen mit Ziffern.
    write: Schreibe die Zahlen als Wort.
    both: Ergänze die Zahl oder das Zahlwort.
  scale: Trage die fehlenden Zahlen ein.
  roman:
    read: Schreibe mit unseren Ziffern.
    write: Schreibe mit römischen Zahlzeichen.
    both: Ergänze unsere Zahl oder die römische Zahl.
script: {first: "", later: "", zero: ""}
comma: ", "
product: "{count} {times} {unit}"
block: {"0": E, "1": Z, "2": H, "3": T, counter: ""}
count: {"0": "{count} Einer", "1": "{count} Zehner", "2": "{count} Hunderter", "3": "{count} Tausender"}
place:
  "-3": Tausendstel
  "-2": Hundertstel
  "-1": Zehntel
  "0": Einer
  "1": Zehner
  "2": Hunderter
  "3": Tausender
  "4": Zehntausender
  "5": Hunderttausender
  "6": Millionen
  "7": Zehnmillionen
  "8": Hundertmillionen
  "9": Milliarden
  "10": Zehnmilliarden
  "11": Hundertmilliarden
  "12": Billionen
  "13": Zehnbillionen
  "14": Hundertbillionen
head: {"-3": t, "-2": h, "-1": z, "0": E, "1": Z, "2": H, "3": T, "4": ZT, "5": HT, "6": M, "7": ZM, "8": HM,
  "9": Md, "10": ZMd, "11": HMd, "12": B, "13": ZB, "14": HB}
# en.yaml explains these. A number under a million is one word, which may break at the soft hyphen, \xAD.
spell:
  small: "null|ein|zwei|drei|vier|fünf|sechs|sieben|acht|neun|zehn|elf|zwölf|dreizehn|vierzehn|fünfzehn|sechzehn|\
    siebzehn|achtzehn|neunzehn"
  tens: zwanzig|dreißig|vierzig|fünfzig|sechzig|siebzig|achtzig|neunzig
  tens_and_ones: "{ones}und{tens}"
  exponents: 2 3 6 9 12
  group: 3
  one_before: eins|ein|ein|eine|eine|eine
  unit:
    "1": "{words}hundert"
    "2": "{words}tausend\xAD"
    "3": {one: "eine Million ", other: "{words} Millionen "}
    "4": {one: "eine Milliarde ", other: "{words} Milliarden "}
    "5": {one: "eine Billion ", other: "{words} Billionen "}
  after_hundreds: ""
  before_tens: ""
  between_groups: ""
  decimal: "{whole} Komma {digits}"
  below_one: "{whole} Komma {digits}"
  between_digits: " "
  parts: {"1": "{words} Zehntel", "2": "{words} Hundertstel", "3": "{words} Tausendstel"}
why:
  blocks: "Zähle jede Sorte: {counts}."
  empty: An jede leere Stelle kommt eine 0.
  digit: Die {digit} steht an der {place}stelle.|{digit} · {unit} = {value}
  expand: "Stelle für Stelle: {parts}."
  exchange: "Bündle immer zehn: {parts}."
  words: "Zerlege die Zahl: {parts}."
  unspoken: Eine 0 wird geschrieben, aber nicht gesprochen.
  larger:
    one: "Mal {factor}: Jede Ziffer rückt 1 Stelle nach links."
    other: "Mal {factor}: Jede Ziffer rückt {count} Stellen nach links."
  smaller:
    one: "Geteilt durch {factor}: Jede Ziffer rückt 1 Stelle nach rechts."
    other: "Geteilt durch {factor}: Jede Ziffer rückt {count} Stellen nach rechts."
  before: Ein kleineres Zeichen vor einem größeren wird abgezogen.
skill:
  blocks:
    each-place: mit Stellenwerttafel
    in-order: geordnetes Material
    empty-place: eine leere Stelle
    out-of-order: vertauschte Reihenfolge
    exchange: mit Bündeln
  digit:
    in-a-chart: mit Stellenwerttafel
    single-digit: die Ziffer kommt einmal vor
    repeated-digit: die Ziffer kommt mehrmals vor
    beside-zero: neben einer 0
    small-decimal: Hundertstel und Tausendstel
  expand:
    every-place: keine leere Stelle
    one-zero: eine leere Stelle
    several-zeros: mehrere leere Stellen
    out-of-order: vertauschte Reihenfolge
    exchange: mit Bündeln
    products: mit Malaufgaben
  words: {every-place: keine leere Stelle, teens: elf bis neunzehn, many-places: viele Stellen, ends-in-zero: keine Einer, zero-inside: eine 0 in der Mitte}
  scale:
    one-place: mit 10
    several-places: mit 100 oder 1000
    placeholder-zero: Nullen ergänzen
    missing-factor: die Stufenzahl fehlt
  roman: {adding: Zeichen addieren, four-and-nine: IV und IX, larger-pairs: "XL, XC, CD und CM"}
task_name:
  blocks: Zahlbilder lesen
  digit: Wert einer Ziffer
  expand: Zerlegen und zusammensetzen
  words: Zahlwörter
  scale: Mal und geteilt mit 10, 100, 1000
  roman: Römische Zahlen
level_help:
  starter: eine Stellenwerttafel hilft
  easy: alle Stellen sind besetzt und geordnet
  medium: eine leere Stelle, eine wiederholte Ziffer oder elf bis neunzehn
  hard: Bündeln, vertauschte Teile oder eine 0 als Platzhalter
option: {max: Größte Zahl, decimals: Nachkommastellen, direction: Richtung, operation: Rechenarten, by: Stufenzahl}
choice:
  direction: {read: Antwort in Ziffern, write: Aufgabe in Ziffern}
message:
  odd_number:
    - "{value} eignet sich nicht für Stellenwerte"
    - Verwenden Sie ganze Zahlen oder Dezimalzahlen über 0 mit höchstens drei Nachkommastellen.
  too_large:
    - die Aufgabenart `{task}` reicht bis {most}
    - Verwenden Sie eine kleinere Zahl oder eine andere Aufgabenart.
  no_blocks:
    - es gibt kein Material zu zählen
    - Geben Sie etwa `hundreds=2 tens=0 ones=5` ein.
  no_such_place:
    - "{value} hat an dieser Stelle keine Ziffer"
    - "Verwenden Sie als `place` eine dieser Zahlen: {places}."
  wide_chart:
    - eine Stellenwerttafel fasst höchstens {most} Ziffern
    - Verwenden Sie eine kürzere Zahl oder lassen Sie `chart` weg.
  one_form:
    - eine Aufgabe gibt eine Form der Zahl vor und fragt nach der anderen
    - "Geben Sie sie so ein: {forms}."
  no_factor:
    - mit diesem Rechenzeichen machen 10, 100 und 1000 aus {value} nicht {result}
    - Ändern Sie das Ergebnis oder das Rechenzeichen.
  not_roman:
    - „{value}“ ist keine römische Zahl in der üblichen Schreibweise
    - Verwenden Sie I, V, X, L, C, D und M bis MMMCMXCIX; 4 ist IV und 49 ist XLIX.
