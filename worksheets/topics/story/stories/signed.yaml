# Quantities on either side of a zero.
about: signed
answer: unit
words:
  en: [what, unit, zero, rises, falls]
  ja: [what, unit, zero, rises, falls]
  de: [what, unit, zero, rises, falls]
settings:
  mountain:
    {numbers: {any: -18 to 14, change: 2 to 20}, en: [the temperature on a mountain, □°C, zero, rises, falls],
     ja: [山《やま》の 気温《きおん》, ℃, 0℃, 上《あ》がり, 下《さ》がり], de: [die Temperatur auf dem Berg, °C, null, steigt, sinkt]}
  garden:
    {numbers: {any: -9 to 12, change: 2 to 14}, en: [the temperature in the garden, □°C, zero, rises, falls],
     ja: [庭《にわ》の 気温《きおん》, ℃, 0℃, 上《あ》がり, 下《さ》がり], de: [die Temperatur im Garten, °C, null, steigt, sinkt]}
  arctic:
    {numbers: {any: -38 to 6, change: 3 to 25}, en: [the temperature at a polar station, □°C, zero, rises, falls],
     ja: [南極《なんきょく》の 基地《きち》の 気温《きおん》, ℃, 0℃, 上《あ》がり, 下《さ》がり], de: [die Temperatur an der Polarstation, °C, null, steigt, sinkt]}
  skis:
    {numbers: {any: -15 to 8, change: 2 to 16}, en: [the temperature on a ski slope, □°C, zero, rises, falls],
     ja: [スキー場《じょう》の 気温《きおん》, ℃, 0℃, 上《あ》がり, 下《さ》がり], de: [die Temperatur an der Skipiste, °C, null, steigt, sinkt]}
  seabird:
    {numbers: {any: -12 to 30, change: 2 to 30, result: -15 to 30}, en: [the elevation of a diving seabird, m, sea level, rises, drops],
     ja: [海鳥《うみどり》の 位置《いち》, m, 海面《かいめん》, 上《あ》がり, 下《さ》がり], de: [die Position eines Seevogels, m, dem Meeresspiegel, steigt, sinkt]}
  desert:
    {numbers: {any: -80 to 150, change: 10 to 120}, en: [the elevation of a car on a desert road, m, sea level, rises, drops],
     ja: [さばくを 走《はし》る 車《くるま》の 標高《ひょうこう》, m, 海面《かいめん》, 上《あ》がり, 下《さ》がり], de: [die Höhe eines Autos auf einer Wüstenstraße, m, dem Meeresspiegel, steigt, sinkt]}
  lake:
    {numbers: {any: -60 to 60, change: 5 to 70}, en: [the water level of a lake, cm, the zero mark, rises, falls],
     ja: [湖《みずうみ》の 水位《すいい》, cm, 基準《きじゅん》, 上《あ》がり, 下《さ》がり], de: [der Pegel eines Sees, cm, der Nullmarke, steigt, fällt]}
  lift:
    {numbers: {any: -24 to 45 by 3, change: 3 to 45 by 3}, en: [the position of the lift, m, ground level, goes up, goes down],
     ja: [エレベーターの 位置《いち》, m, 地面《じめん》, 上《あ》がり, 下《さ》がり], de: [die Position eines Aufzugs, m, dem Erdboden, steigt, sinkt]}
  quiz:
    {numbers: {any: -40 to 50 by 5, change: 5 to 60 by 5}, en: [a team's score in a quiz, points, zero, goes up, goes down],
     ja: [クイズの 得点《とくてん》, 点《てん》, 0点《てん》, 上《あ》がり, 下《さ》がり], de: [der Punktestand in einem Quiz, Punkte, null, steigt, sinkt]}
stories:
  - situation: below-zero
    en: "{what} is {change unit} below {zero}. Write this as a positive or negative number."
    ja: "{what}は、 {zero}より {change unit} 低《ひく》いです。 正《せい》の 数《すう》か 負《ふ》の 数《すう》で 表《あらわ》しましょう。"
    de: "{what} liegt {change unit} unter {zero}. Schreibe das als positive oder negative Zahl."
  - situation: above-zero
    en: "{what} is {change unit} above {zero}. Write this as a positive or negative number."
    ja: "{what}は、 {zero}より {change unit} 高《たか》いです。 正《せい》の 数《すう》か 負《ふ》の 数《すう》で 表《あらわ》しましょう。"
    de: "{what} liegt {change unit} über {zero}. Schreibe das als positive oder negative Zahl."
  - situation: signed-rise
    en: "{what} is {start unit}. Then it {rises} by {change unit}. What is it now?"
    ja: "{what}は {start unit}でした。 そこから {change unit} {rises}ました。 今《いま》は {? unit}ですか。"
    de: "{what} beträgt {start unit} und {rises} dann um {change unit}. Welcher Wert ist jetzt erreicht?"
  - situation: signed-fall
    en: "{what} is {start unit}. Then it {falls} by {change unit}. What is it now?"
    ja: "{what}は {start unit}でした。 そこから {change unit} {falls}ました。 今《いま》は {? unit}ですか。"
    de: "{what} beträgt {start unit} und {falls} dann um {change unit}. Welcher Wert ist jetzt erreicht?"
  - situation: signed-gap
    en: "{what} {rises} from {start unit} to {result unit}. By how much does it change?"
    ja: "{what}が、 {start unit}から {result unit}に なりました。 {? unit} {rises}ましたか。"
    de: "{what} beträgt erst {start unit} und später {result unit}. Wie groß ist der Anstieg?"
