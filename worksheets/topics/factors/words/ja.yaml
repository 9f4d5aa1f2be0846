name: 倍数《ばいすう》と 約数《やくすう》
summary: 約数、倍数、偶数と奇数、素数、最大公約数、最小公倍数を練習します。
title:
  factors: 約数《やくすう》
  multiples: 倍数《ばいすう》
  parity: 偶数《ぐうすう》と 奇数《きすう》
  primes: 素数《そすう》
  gcd: 最大公約数《さいだいこうやくすう》
  lcm: 最小公倍数《さいしょうこうばいすう》
task:
  factors: つぎの 数《かず》の 約数《やくすう》を、小《ちい》さい 順《じゅん》に 全部《ぜんぶ》 書《か》きましょう。
  multiples: 倍数《ばいすう》を、小《ちい》さい 順《じゅん》に 4つ 書《か》きましょう。0は 入《い》れません。
  parity: 偶数《ぐうすう》ですか、奇数《きすう》ですか。○で かこみましょう。
  primes: 素数《そすう》だけの かけ算《ざん》で 表《あらわ》しましょう。小《ちい》さい 順《じゅん》に 書《か》きましょう。
  gcd: つぎの 数《かず》の 最大公約数《さいだいこうやくすう》を 求《もと》めましょう。
  lcm: つぎの 数《かず》の 最小公倍数《さいしょうこうばいすう》を 求《もと》めましょう。
common_factors: 2つの 数《かず》の 公約数《こうやくすう》を、小《ちい》さい 順《じゅん》に 全部《ぜんぶ》 書《か》きましょう。
any_factors: 約数《やくすう》を 全部《ぜんぶ》 書《か》きましょう。数《かず》が 2つの ときは、公約数《こうやくすう》を 書《か》きましょう。
common_multiples: 2つの 数《かず》の 公倍数《こうばいすう》を、小《ちい》さい 順《じゅん》に 3つ 書《か》きましょう。
any_multiples: 倍数《ばいすう》を 小《ちい》さい 順《じゅん》に 書《か》きましょう。数《かず》が 2つの ときは、公倍数《こうばいすう》を 書《か》きましょう。
number_or_result: 偶数《ぐうすう》ですか、奇数《きすう》ですか。○で かこみましょう。式《しき》は、その 答《こた》えで 考《かんが》えます。
prime_or_not: 素数《そすう》ですか。あう ほうを ○で かこみましょう。
any_primes: 素数《そすう》だけの かけ算《ざん》で 表《あらわ》すか、あう ほうを ○で かこみましょう。
and: "{first}と {last}"
group: （{first}, {last}）
count: 全部《ぜんぶ》で {count}こ
multiples_of: "{number}の 倍数《ばいすう》"
after: "{number}より 大《おお》きい {multiples}"
label:
  gcd: 最大公約数《さいだいこうやくすう》
  lcm: 最小公倍数《さいしょうこうばいすう》
value:
  even: 偶数《ぐうすう》
  odd: 奇数《きすう》
  prime: 素数《そすう》
  composite: 素数《そすう》で ない
why:
  pairs: 1から 順《じゅん》に 調《しら》べると、{list}
  pairs_meet: この 先《さき》は、同《おな》じ 組《くみ》に なります。
  square: "{root}は 1回《かい》だけ 書《か》きます。"
  factors: "{number}の 約数《やくすう》は {list}"
  in_both: どちらにも ある 数《かず》が 公約数《こうやくすう》です。
  greatest: この うち、{others}も わりきれる いちばん 大《おお》きい 数《かず》は {number}です。
  multiples: "{number}の 倍数《ばいすう》は {list}"
  least: はじめて {others}でも わりきれるのは {number}です。
  by_primes: それぞれの 素数《そすう》を、多《おお》い ほうの 回数《かいすう》だけ かけると、{product}
  least_common: 最小公倍数《さいしょうこうばいすう》は {number}です。
  first: はじめは {product} です。
  first_after: "{number}より 大《おお》きい はじめの 数《かず》は {product} です。"
  count_on: "{step}ずつ ふやして いきます。"
  pairs_even: 2つずつ 組《くみ》に すると、あまりません。
  pairs_odd: 2つずつ 組《くみ》に すると、1つ あまります。
  digit_even: 一《いち》の 位《くらい》の {digit}が 偶数《ぐうすう》です。
  digit_odd: 一《いち》の 位《くらい》の {digit}が 奇数《きすう》です。
  no_divisor: "{list}では わりきれません。"
  prime: 約数《やくすう》は 1と {number}だけです。
  composite: "{product} なので、素数《そすう》では ありません。"
  split: 小《ちい》さい 素数《そすう》から 順《じゅん》に わります。
skill:
  factors:
    prime: 約数《やくすう》が 2つ
    square: 同《おな》じ 数《かず》の 組《くみ》が ある
    few: 約数《やくすう》が 少《すく》ない
    many: 約数《やくすう》が 多《おお》い
    common: 公約数《こうやくすう》
  multiples:
    tables: 小《ちい》さい 数《かず》の 倍数《ばいすう》
    past-the-tables: 大《おお》きい 数《かず》の 倍数《ばいすう》
    from-any-number: とちゅうからの 倍数《ばいすう》
    common: 公倍数《こうばいすう》
  parity:
    pairs: 2つずつの 組《くみ》
    last-digit: 一《いち》の 位《くらい》
    zero: 一《いち》の 位《くらい》が 0
    misleading-digit: 上《うえ》の 位《くらい》に まよわない
    sum: たし算《ざん》の 答《こた》え
    product: かけ算《ざん》の 答《こた》え
  primes:
    prime: 素数《そすう》
    composite: 素数《そすう》で ない 数《かず》
    few-primes: 3つまでの 素数《そすう》
    repeated-primes: 4つ 以上《いじょう》の 素数《そすう》
    larger-primes: 7 以上《いじょう》の 素数《そすう》
  gcd:
    one-divides: 一方《いっぽう》が もう 一方《いっぽう》の 約数《やくすう》
    no-common-factor: 公約数《こうやくすう》が 1だけ
    one-prime: 公約数《こうやくすう》が 2つ
    several-primes: 公約数《こうやくすう》が 3つ 以上《いじょう》
    three-numbers: 3つの 数《かず》
  lcm:
    one-divides: 一方《いっぽう》が もう 一方《いっぽう》の 倍数《ばいすう》
    no-common-factor: 2つの 数《かず》の 積《せき》
    shared-factor: 積《せき》より 小《ちい》さい
    three-numbers: 3つの 数《かず》
task_name: {factors: 約数, multiples: 倍数, parity: 偶数と奇数, primes: 素数と素因数分解, gcd: 最大公約数, lcm: 最小公倍数}
level_help:
  starter: 約数の個数だけ□がある。絵が2つずつ並ぶ
  easy: 小さい数。小さい数どうしの組
  medium: 九九を超える数。上の位にまどわされやすい数
  hard: 約数の多い数。途中からの倍数。和や積の偶奇。公約数の多い組
  expert: 3つの数
option: {max: いちばん大きい数, common: 公約数・公倍数にする, of: どの数の倍数か, classify: 素数かどうかを問う, working: 考えを書く行数}
message:
  how_many:
    - この形式では、数を{least}つか{most}つ指定します
    - "`{example}` のように入力してください。"
  one_number:
    - この形式では、数を1つ指定します
    - "`{example}` のように、1問ずつ入力してください。"
  too_many_boxes:
    - 約数が{limit}個より多いため、1つずつ□を並べられません
    - "`boxes` を外すか、別の数にしてください。"
  too_many_pictures:
    - 絵で表せるのは、1から{limit}までの数1つです
    - "`pictures` を外すか、この範囲の数にしてください。"
  odd_calculation:
    - 計算には `operation` と `other` の両方が必要です
    - "`number=13 operation=+ other=8` のように入力してください。"
  one_is_neither:
    - 1は素数ではなく、素数の積でも表せません
    - 2以上の数にしてください。
