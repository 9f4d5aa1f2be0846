# Quantities on either side of a zero that needs no explaining.
about: signed
answer: unit
words:
  en: [what, unit, zero, name]
  ja: [what, unit, zero, name]
  de: [what, unit, zero, name]
settings:
  mountain:
    {numbers: {any: -18 to 14, change: 2 to 20}, en: [the temperature on a mountain, □°C, zero, temperature],
     ja: [山《やま》の 気温《きおん》, ℃, 0℃, 気温《きおん》], de: [die Temperatur auf dem Berg, °C, null, die Temperatur]}
  garden:
    {numbers: {any: -9 to 12, change: 2 to 14}, en: [the temperature in the garden, □°C, zero, temperature],
     ja: [庭《にわ》の 気温《きおん》, ℃, 0℃, 気温《きおん》], de: [die Temperatur im Garten, °C, null, die Temperatur]}
  arctic:
    {numbers: {any: -38 to 6, change: 3 to 25}, en: [the temperature at a polar station, □°C, zero, temperature],
     ja: [南極《なんきょく》の 基地《きち》の 気温《きおん》, ℃, 0℃, 気温《きおん》], de: [die Temperatur an der Polarstation, °C, null, die Temperatur]}
  skis:
    {numbers: {any: -15 to 8, change: 2 to 16}, en: [the temperature on a ski slope, □°C, zero, temperature],
     ja: [スキー場《じょう》の 気温《きおん》, ℃, 0℃, 気温《きおん》], de: [die Temperatur an der Skipiste, °C, null, die Temperatur]}
  quiz:
    {numbers: {any: -40 to 50 by 5, change: 5 to 60 by 5}, en: [a team's score in a quiz, points, zero, score],
     ja: [クイズの 得点《とくてん》, 点《てん》, 0点《てん》, 得点《とくてん》], de: [der Punktestand in einem Quiz, Punkte, null, der Punktestand]}
stories:
  - situation: below-zero
    en: "{what} is {change unit} below {zero}. Write this {name} as a positive or negative number."
    ja: "{what}は、 {zero}より {change unit} 低《ひく》いです。 この {name}を、 正《せい》の 数《すう》か 負《ふ》の 数《すう》で 表《あらわ》しましょう。"
    de: "{what} liegt {change unit} unter {zero}. Schreibe den Wert als positive oder negative Zahl."
  - situation: above-zero
    en: "{what} is {change unit} above {zero}. Write this {name} as a positive or negative number."
    ja: "{what}は、 {zero}より {change unit} 高《たか》いです。 この {name}を、 正《せい》の 数《すう》か 負《ふ》の 数《すう》で 表《あらわ》しましょう。"
    de: "{what} liegt {change unit} über {zero}. Schreibe den Wert als positive oder negative Zahl."
  - situation: signed-rise
    en: "{what} is {start unit}. Then it rises by {change unit}. What is the {name} now?"
    ja: "{what}は {start unit}でした。 そこから {change unit} 上《あ》がりました。 今《いま》の {name}は {? unit}ですか。"
    de: "{what} beträgt {start unit} und steigt dann um {change unit}. Wie hoch ist {name} jetzt?"
  - situation: signed-fall
    en: "{what} is {start unit}. Then it falls by {change unit}. What is the {name} now?"
    ja: "{what}は {start unit}でした。 そこから {change unit} 下《さ》がりました。 今《いま》の {name}は {? unit}ですか。"
    de: "{what} beträgt {start unit} und sinkt dann um {change unit}. Wie hoch ist {name} jetzt?"
  - situation: signed-gap
    en: "{what} rises from {start unit} to {result unit}. By how much does it rise?"
    ja: "{what}が、 {start unit}から {result unit}に なりました。 {? unit} 上《あ》がりましたか。"
    de: "{what} beträgt erst {start unit} und später {result unit}. Um wie viel ist {name} gestiegen?"
