# Prices that are cut by a percentage.
about: percent
answer: money
numbers: {percent: 10 to 50 by 5, any: 1 to 900}
words: {en: [item], ja: [item], de: [item]}
settings:
  jacket: {numbers: {total: 30 to 120 by 5}, en: [a jacket], ja: [上着《うわぎ》], de: [eine Jacke]}
  bike: {numbers: {total: 100 to 400 by 20}, en: [a bike], ja: [自転車《じてんしゃ》], de: [ein Fahrrad]}
  shoes: {numbers: {total: 20 to 90 by 5}, en: [a pair of shoes], ja: [くつ], de: [ein Paar Schuhe]}
  backpack: {numbers: {total: 20 to 80 by 4}, en: [a backpack], ja: [リュック], de: [ein Rucksack]}
  guitar: {numbers: {total: 60 to 300 by 10}, en: [a guitar], ja: [ギター], de: [eine Gitarre]}
stories:
  - situation: percent-part
    en: "{item} usually costs {total money}. In a sale it is {percent per_cent} off. How much money do you save?"
    ja: 定価《ていか》 {total money}の {item}が、 {percent per_cent}引《び》きで 売《う》られて います。 {? money} 安《やす》く なりますか。
    de: "{item} kostet sonst {total money}. Heute gibt es {percent per_cent} Rabatt. Wie viel Geld spart man?"
  - situation: percent-off
    en: "{item} usually costs {total money}. In a sale it is {percent per_cent} off. What is the sale price?"
    ja: 定価《ていか》 {total money}の {item}を、 {percent per_cent}引《び》きで 買《か》います。 代金《だいきん》は {? money}ですか。
    de: "{item} kostet {total money}. Der Preis wird um {percent per_cent} gesenkt. Wie hoch ist der neue Preis?"
