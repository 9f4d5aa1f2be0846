# Journeys at a steady speed.
about: speed
units: [km]
answer: far
numbers: {times: 2 to 6, any: 2 to 9000}
words:
  en: [mover, goes, go, far, time, per]
  ja: [mover, goes, far, time, per]
  de: [mover, goes, far, time, per]
settings:
  train:
    {numbers: {speed: 60 to 240 by 5}, en: [a train, travels, travel, km, hour|hours, km/h],
     ja: [列車《れっしゃ》, 走《はし》り, km, 時間《じかん》, 時速《じそく》□km], de: [ein Zug, fährt, km, Stunde|Stunden, km/h]}
  bike:
    {numbers: {speed: 12 to 25}, en: [a cyclist, rides, ride, km, hour|hours, km/h],
     ja: [自転車《じてんしゃ》, 走《はし》り, km, 時間《じかん》, 時速《じそく》□km], de: [eine Radfahrerin, fährt, km, Stunde|Stunden, km/h]}
  ferry:
    {numbers: {speed: 20 to 45}, en: [a ferry, sails, sail, km, hour|hours, km/h],
     ja: [フェリー, 進《すす》み, km, 時間《じかん》, 時速《じそく》□km], de: [eine Fähre, fährt, km, Stunde|Stunden, km/h]}
  plane:
    {numbers: {speed: 600 to 900 by 10}, en: [a plane, flies, fly, km, hour|hours, km/h],
     ja: [飛行機《ひこうき》, 飛《と》び, km, 時間《じかん》, 時速《じそく》□km], de: [ein Flugzeug, fliegt, km, Stunde|Stunden, km/h]}
  lorry:
    {numbers: {speed: 45 to 80, times: 2 to 4}, en: [a lorry, travels, travel, km, hour|hours, km/h],
     ja: [トラック, 走《はし》り, km, 時間《じかん》, 時速《じそく》□km], de: [ein Lastwagen, fährt, km, Stunde|Stunden, km/h]}
  walkers:
    {numbers: {speed: 55 to 85, times: 5 to 30}, en: [a hiker, walks, walk, m, minute|minutes, metres per minute],
     ja: [ハイキングの 人《ひと》, 歩《ある》き, m, 分《ふん》, 分速《ふんそく》□m], de: [ein Wanderer, geht, m, Minute|Minuten, m pro Minute]}
  snails:
    {numbers: {speed: 4 to 9, times: 3 to 20}, en: [a snail, crawls, crawl, cm, minute|minutes, cm per minute],
     ja: [かたつむり, 進《すす》み, cm, 分《ふん》, 分速《ふんそく》□cm], de: [eine Schnecke, kriecht, cm, Minute|Minuten, cm pro Minute]}
  cheetah:
    {numbers: {speed: 22 to 30, times: 4 to 15}, en: [a cheetah, runs, run, m, second|seconds, m/s],
     ja: [チーター, 走《はし》り, m, 秒《びょう》, 秒速《びょうそく》□m], de: [ein Gepard, rennt, m, Sekunde|Sekunden, m/s]}
  birds:
    {numbers: {speed: 12 to 22, times: 5 to 50}, en: [a pigeon, flies, fly, m, second|seconds, m/s],
     ja: [ハト, 飛《と》び, m, 秒《びょう》, 秒速《びょうそく》□m], de: [eine Taube, fliegt, m, Sekunde|Sekunden, m/s]}
stories:
  - situation: speed-distance
    en: "{mover} {goes} at a steady {speed per} for {times time}. What distance is covered?"
    ja: "{mover}が {speed per}で {goes}ます。 {times time}では、 {? far} 進《すす》みますか。"
    de: "{mover} {goes} {times time} lang gleichmäßig mit {speed per}. Wie lang ist die Strecke?"
  - situation: speed-rate
    answer: per
    en: "{mover} {goes} {total far} in {times time}. What is the average speed?"
    ja: "{mover}が、 {total far}を {times time}で {goes}ました。 速《はや》さは {? per}ですか。"
    de: "{mover} {goes} in {times time} {total far} weit. Wie hoch ist die Durchschnittsgeschwindigkeit?"
  - situation: speed-time
    answer: time
    en: "{mover} {goes} at a steady {speed per}. How long does it take to {go} {total far}?"
    ja: "{mover}が {speed per}で {goes}ます。 {total far} 進《すす》むのに {? time} かかりますか。"
    de: "{mover} {goes} gleichmäßig mit {speed per}. Wie lange dauert es, {total far} zurückzulegen?"
