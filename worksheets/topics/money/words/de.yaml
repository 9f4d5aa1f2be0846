name: Geld
summary: Münzen und Scheine zählen, passend bezahlen und Rückgeld berechnen, in €, $, £ oder ¥.
title: {count: Geld zählen, pay: Passend bezahlen, change: Rückgeld}
task:
  count: Wie viel Geld ist es?
  pay: Bezahle passend. Kreise das Geld ein.
  change: Wie viel Geld bekommst du zurück?
yen: "{amount} ¥"
both: "{whole} {small}"
paid: Du gibst
change: Rückgeld
other_ways: Es geht auch anders.
for_example: "zum Beispiel {way}"
you_have: Du hast {money}. Wie viel ist das?
list: "{others} und {last}"
comma: ", "
coins: {one: "eine Münze zu {value}", other: "{count} Münzen zu {value}"}
notes: {one: "einen Schein zu {value}", other: "{count} Scheine zu {value}"}
us_coins:
  "1": {one: einen Penny, other: "{count} Pennys"}
  "5": {one: einen Nickel, other: "{count} Nickel"}
  "10": {one: einen Dime, other: "{count} Dimes"}
  "25": {one: einen Quarter, other: "{count} Quarter"}
why:
  one_kind: Zähle immer {coin} weiter.
  largest_first: Beginne mit dem größten Wert, {coin}, und zähle weiter.
  large: "Erst die großen Werte: {steps}"
  small: "Dann die kleinen Münzen: {steps}"
  together: Zusammen sind es {total}.
  pay: Beginne mit dem größten Wert, der passt, also mit {coin}.
  pay_without: Mit {coin} geht es nicht auf oder braucht mehr Münzen. Beginne kleiner.
  count_up: Ergänze von {cost} aus.
  change: Du bekommst {change} zurück.
  take_away: Ziehe den Preis vom gegebenen Geld ab.
skill:
  count:
    one-kind: gleiche Münzen
    largest-first: nach Wert geordnet
    unsorted: erst ordnen
    two-units: große und kleine Werte
    exchanging: kleine Münzen wechseln
  pay: {two-coins: bis zu zwei Münzen, largest-first: größter Wert zuerst, coin-lacking: eine Münze fehlt, two-units: große und kleine Werte}
  change: {one-jump: ein Schritt, by-way-of-ten: über den nächsten Zehner, two-units: große und kleine Werte, several-things: erst Preise addieren}
task_name: {count: Geld zählen, pay: Münzen einkreisen, change: Rückgeld berechnen}
level_help:
  starter: gleiche Münzen; mit zwei Münzen bezahlen; Rückgeld in einem Schritt
  easy: geordnete Münzen; Rückgeld über den nächsten Zehner
  medium: ungeordnete Münzen; eine Münze fehlt; Rückgeld in Euro und Cent
  hard: Euro und Cent; Rückgeld für zwei Dinge
  expert: die Cent ergeben einen weiteren Euro
option: {max: Größte Zahl, coins: Münzen und Scheine, decimal: Kommaschreibweise, words: In Worten}
message:
  no_such_coin:
    - in dieser Währung gibt es hier keine Münze und keinen Schein zu {value}
    - "Geben Sie Werte in Cent, Pence oder Yen an. Möglich sind: {choices}."
  no_decimals:
    - Yen werden nicht mit Komma geschrieben
    - Entfernen Sie `decimal`, oder wählen Sie eine andere Währung.
  cannot_pay:
    - mit diesem Geld lässt sich {price} nicht passend bezahlen
    - Ergänzen Sie `purse`, oder ändern Sie `price`. Beide zählen in Cent, Pence oder Yen.
  no_change:
    - wer {paid} gibt und {cost} zahlen muss, bekommt nichts zurück
    - Erhöhen Sie `paid`, oder senken Sie `prices`. Beide zählen in Cent, Pence oder Yen.
