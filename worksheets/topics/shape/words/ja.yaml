name: 図形《ずけい》
summary: 平面図形と立体の名前や性質、対称、位置の表し方、展開図、拡大図と縮図の練習です。
title:
  name: 形《かたち》の 名前《なまえ》
  properties: 形《かたち》を 調《しら》べよう
  find: 形《かたち》を 見《み》つけよう
  classify: 図形《ずけい》の なかま
  symmetry: 対称《たいしょう》な 図形《ずけい》
  complete: 対称《たいしょう》な 図形《ずけい》を かこう
  coordinates: 位置《いち》の 表《あらわ》し方《かた》
  plot: 点《てん》を とろう
  net: 展開図《てんかいず》
  enlarge: 拡大図《かくだいず》と 縮図《しゅくず》
task:
  name: 合《あ》う 名前《なまえ》を ○で かこみましょう。
  properties: いくつ ありますか。数《かず》を 書《か》きましょう。
  find: 合《あ》う 形《かたち》を 全部《ぜんぶ》 ○で かこみましょう。
  classify: どの 図形《ずけい》の なかまか 考《かんが》えましょう。
  symmetry: 図形《ずけい》を 見《み》て 答《こた》えましょう。
  complete: 対称《たいしょう》な 図形《ずけい》に なるように、つづきを かきましょう。
  coordinates: 0の 点《てん》を もとに して 答《こた》えましょう。
  plot: 点《てん》を とって、記号《きごう》を 書《か》きましょう。
  net: 線《せん》で 折《お》って 組《く》み立《た》てた ときの ことを 考《かんが》えましょう。
  enlarge: 拡大図《かくだいず》や 縮図《しゅくず》を かきましょう。2つの ●が 対応《たいおう》する 頂点《ちょうてん》です。
flat_or_solid: 平《たい》らな 形《かたち》ですか、立体《りったい》ですか。○で かこみましょう。
reflect: 点線《てんせん》が 対称《たいしょう》の 軸《じく》（線対称《せんたいしょう》）
turn_about: ●が 対称《たいしょう》の 中心《ちゅうしん》（点対称《てんたいしょう》）
corner_of: "四角形《しかくけい》アイウエが {shape}に なる とき、\n点《てん》エの 位置《いち》を 表《あらわ》しましょう。"
overlap: ●の 面《めん》が 重《かさ》なる
ask:
  classify:
    name: あてはまる 名前《なまえ》を 全部《ぜんぶ》 ○で かこみましょう。
    always: 文《ぶん》に ついて、合《あ》う ものを ○で かこみましょう。
  symmetry:
    fold: 点線《てんせん》は 対称《たいしょう》の 軸《じく》ですか。○で かこみましょう。
    lines: 対称《たいしょう》の 軸《じく》を 全部《ぜんぶ》 かきましょう。何本《なんぼん》 ありますか。
    half-turn: 点対称《てんたいしょう》な 図形《ずけい》ですか。○で かこみましょう。
  coordinates:
    point: 点《てん》の 位置《いち》を 表《あらわ》しましょう。
    distance: 点《てん》アから 点《てん》イまでは 何《なん》めもりですか。
    missing-corner: のこりの 頂点《ちょうてん》を 見《み》つけましょう。
    perimeter: 点《てん》を 順《じゅん》に 結《むす》んだ 形《かたち》の まわりは 何《なん》めもりですか。
  net:
    solid: 組《く》み立《た》てて できる 立体《りったい》を ○で かこみましょう。
    cube: 組《く》み立《た》てると、立方体《りっぽうたい》に なりますか。○で かこみましょう。
    opposite: 組《く》み立《た》てた とき、色《いろ》の ついた 面《めん》と 向《む》かい合《あ》う 面《めん》は どれですか。
factor:
  2: 2倍《ばい》の 拡大図《かくだいず》
  3: 3倍《ばい》の 拡大図《かくだいず》
  1/2: 1/2の 縮図《しゅくず》
  1/3: 1/3の 縮図《しゅくず》
pair: "(横《よこ》{x},\u00a0たて{y})"
axis: {x: 横《よこ》, y: たて}
comma: 、
value: &values
  circle: 円《えん》
  triangle: 三角形《さんかくけい》
  square: 正方形《せいほうけい》
  rectangle: 長方形《ちょうほうけい》
  quadrilateral: 四角形《しかくけい》
  pentagon: 五角形《ごかくけい》
  hexagon: 六角形《ろっかくけい》
  octagon: 八角形《はっかくけい》
  equilateral: 正三角形《せいさんかくけい》
  isosceles: 二等辺三角形《にとうへんさんかくけい》
  scalene: 不等辺三角形《ふとうへんさんかくけい》
  right: 直角三角形《ちょっかくさんかくけい》
  acute: 鋭角三角形《えいかくさんかくけい》
  obtuse: 鈍角三角形《どんかくさんかくけい》
  parallelogram: 平行四辺形《へいこうしへんけい》
  rhombus: ひし形《がた》
  trapezium: 台形《だいけい》
  kite: たこ形《がた》
  cube: 立方体《りっぽうたい》
  cuboid: 直方体《ちょくほうたい》
  cylinder: 円柱《えんちゅう》
  sphere: 球《きゅう》
  cone: 円《えん》すい
  pyramid: 角《かく》すい
  triangular-prism: 三角柱《さんかくちゅう》
  pentagonal-prism: 五角柱《ごかくちゅう》
  hexagonal-prism: 六角柱《ろっかくちゅう》
  flat: 平《たい》らな 形《かたち》
  solid: 立体《りったい》
  yes: はい
  no: いいえ
  always: いつも 正《ただ》しい
  sometimes: 形《かたち》に よって ちがう
  never: 正《ただ》しい ことは ない
  a: ア
  b: イ
  c: ウ
  d: エ
  e: オ
  f: カ
everyday: &everyday
  triangle: さんかく
  quadrilateral: しかく
  circle: まる
  sphere: ボールの 形《かたち》
  cube: さいころの 形《かたち》
  cuboid: はこの 形《かたち》
  cylinder: つつの 形《かたち》
all_everyday: *everyday
all:
  circle: 円《えん》
  triangle: 三角形《さんかくけい》
  square: 正方形《せいほうけい》
  rectangle: 長方形《ちょうほうけい》
  quadrilateral: 四角形《しかくけい》
  pentagon: 五角形《ごかくけい》
  hexagon: 六角形《ろっかくけい》
  octagon: 八角形《はっかくけい》
  equilateral: 正三角形《せいさんかくけい》
  isosceles: 二等辺三角形《にとうへんさんかくけい》
  scalene: 不等辺三角形《ふとうへんさんかくけい》
  right: 直角三角形《ちょっかくさんかくけい》
  acute: 鋭角三角形《えいかくさんかくけい》
  obtuse: 鈍角三角形《どんかくさんかくけい》
  parallelogram: 平行四辺形《へいこうしへんけい》
  rhombus: ひし形《がた》
  trapezium: 台形《だいけい》
  kite: たこ形《がた》
  cube: 立方体《りっぽうたい》
  cuboid: 直方体《ちょくほうたい》
  cylinder: 円柱《えんちゅう》
  sphere: 球《きゅう》
  cone: 円《えん》すい
  pyramid: 角《かく》すい
  triangular-prism: 三角柱《さんかくちゅう》
  pentagonal-prism: 五角柱《ごかくちゅう》
  hexagonal-prism: 六角柱《ろっかくちゅう》
a:
  triangle: 三角形《さんかくけい》
  equilateral: 正三角形《せいさんかくけい》
  isosceles: 二等辺三角形《にとうへんさんかくけい》
  scalene: 不等辺三角形《ふとうへんさんかくけい》
  right: 直角三角形《ちょっかくさんかくけい》
  acute: 鋭角三角形《えいかくさんかくけい》
  obtuse: 鈍角三角形《どんかくさんかくけい》
  quadrilateral: 四角形《しかくけい》
  parallelogram: 平行四辺形《へいこうしへんけい》
  rectangle: 長方形《ちょうほうけい》
  rhombus: ひし形《がた》
  square: 正方形《せいほうけい》
is_also: "{kind}は {other}です。"
has:
  four-right-angles: "{kind}には 直角《ちょっかく》が 4つ あります。"
  four-equal-sides: "{kind}には 長《なが》さの 等《ひと》しい 辺《へん》が 4つ あります。"
  two-parallel-pairs: "{kind}には 平行《へいこう》な 辺《へん》が 2組《くみ》 あります。"
  four-sides: "{kind}には 辺《へん》が 4つ あります。"
  three-equal-sides: "{kind}は 3つの 辺《へん》の 長《なが》さが 等《ひと》しいです。"
  an-obtuse-angle: "{kind}には 直角《ちょっかく》より 大《おお》きい 角《かく》が あります。"
count: &counts
  sides: 辺《へん》
  corners: 頂点《ちょうてん》
  right-angles: 直角《ちょっかく》
  parallels: 平行《へいこう》な 辺《へん》の 組《くみ》
  equal-sides: 長《なが》さの 等《ひと》しい 辺《へん》
  faces: 面《めん》
  edges: 辺《へん》
  vertices: 頂点《ちょうてん》
with:
  sides: 辺《へん》が {count}本《ほん》
  corners: 頂点《ちょうてん》が {count}こ
  right-angles: 直角《ちょっかく》が ちょうど {count}こ
  parallels: 平行《へいこう》な 辺《へん》が ちょうど {count}組《くみ》
  equal-sides: 長《なが》さの 等《ひと》しい 辺《へん》が ちょうど {count}本《ほん》
about:
  flat: 紙《かみ》の 上《うえ》に ぴったり のる、あつみの ない 形《かたち》です。
  solid: あつみが あって、手《て》で もてる 形《かたち》です。
  circle: かどが なく、どこから 見《み》ても まるい 形《かたち》が {name}です。
  triangle: 3本《ぼん》の 直線《ちょくせん》で かこまれた 形《かたち》が {name}です。
  square: 4つの かどが みんな 直角《ちょっかく》で、辺《へん》の 長《なが》さが みんな 同《おな》じ 四角形《しかくけい》が {name}です。
  rectangle: 4つの かどが みんな 直角《ちょっかく》の 四角形《しかくけい》が {name}です。
  quadrilateral: 4本《ほん》の 直線《ちょくせん》で かこまれた 形《かたち》が {name}です。
  pentagon: 5本《ほん》の 直線《ちょくせん》で かこまれた 形《かたち》が {name}です。
  hexagon: 6本《ぽん》の 直線《ちょくせん》で かこまれた 形《かたち》が {name}です。
  octagon: 8本《ぽん》の 直線《ちょくせん》で かこまれた 形《かたち》が {name}です。
  equilateral: 3つの 辺《へん》の 長《なが》さが 等《ひと》しい 三角形《さんかくけい》が {name}です。
  isosceles: 2つの 辺《へん》の 長《なが》さが 等《ひと》しい 三角形《さんかくけい》が {name}です。
  scalene: 辺《へん》の 長《なが》さが みんな ちがう 三角形《さんかくけい》が {name}です。
  right: 直角《ちょっかく》の かどが ある 三角形《さんかくけい》が {name}です。
  acute: どの 角《かく》も 直角《ちょっかく》より 小《ちい》さい 三角形《さんかくけい》が {name}です。
  obtuse: 直角《ちょっかく》より 大《おお》きい 角《かく》が ある 三角形《さんかくけい》が {name}です。
  parallelogram: 向《む》かい合《あ》った 2組《くみ》の 辺《へん》が 平行《へいこう》な 四角形《しかくけい》が {name}です。
  rhombus: 辺《へん》の 長《なが》さが すべて 等《ひと》しい 四角形《しかくけい》が {name}です。
  trapezium: 向《む》かい合《あ》った 1組《くみ》の 辺《へん》が 平行《へいこう》な 四角形《しかくけい》が {name}です。
  kite: となり合《あ》う 2組《くみ》の 辺《へん》の 長《なが》さが 等《ひと》しい 四角形《しかくけい》が {name}です。
  cube: 正方形《せいほうけい》だけで かこまれた 形《かたち》が {name}です。
  cuboid: 6つの 長方形《ちょうほうけい》で かこまれた 形《かたち》が {name}です。
  cylinder: 両《りょう》はしが まるくて 平《たい》らで、ころがる 形《かたち》が {name}です。
  sphere: どこから 見《み》ても まるい 形《かたち》が {name}です。
  cone: 底《そこ》が まるくて、先《さき》が とがった 形《かたち》が {name}です。
  pyramid: 三角形《さんかくけい》の 面《めん》が 1つの 点《てん》に 集《あつ》まる 形《かたち》が {name}です。
  triangular-prism: 2つの 底面《ていめん》が 三角形《さんかくけい》なので、{name}です。
  pentagonal-prism: 2つの 底面《ていめん》が 五角形《ごかくけい》なので、{name}です。
  hexagonal-prism: 2つの 底面《ていめん》が 六角形《ろっかくけい》なので、{name}です。
why:
  turned: 向《む》きが かわっても、名前《なまえ》は 同《おな》じです。
  flaw:
    open: "{letter}は すきまが あります。"
    bent: "{letter}は 線《せん》が まがって います。"
    rounded: "{letter}は かどが まるいです。"
  count:
    sides: まわりの 直線《ちょくせん》に しるしを つけて 数《かぞ》えます。
    corners: かどの 点《てん》に しるしを つけて 数《かぞ》えます。
    right-angles: 三角《さんかく》じょうぎの 直角《ちょっかく》を あてて 調《しら》べます。
    parallels: はばが どこも 等《ひと》しい 2つの 辺《へん》が 平行《へいこう》です。
    equal-sides: コンパスで 辺《へん》の 長《なが》さを くらべます。
  total: 数《かず》は {count}です。
  none: 1つも ありません。
  has: "{letter}は {count}"
  prism:
    faces: 両《りょう》はしに 2つ、まわりに {base}つで、2 + {base} = {total}
    edges: 両《りょう》はしに {base}つずつ、間《あいだ》に {base}つで、{base} + {base} + {base} = {total}
    vertices: 両《りょう》はしに {base}つずつで、{base} + {base} = {total}
  pyramid:
    faces: 底《そこ》に 1つ、まわりに {base}つで、1 + {base} = {total}
    edges: 底《そこ》に {base}つ、先《さき》へ {base}つで、{base} + {base} = {total}
    vertices: 底《そこ》に {base}つ、先《さき》に 1つで、{base} + 1 = {total}
  always: だから、いつも 正《ただ》しいです。
  never: 両方《りょうほう》に あてはまる 図形《ずけい》は ありません。
  sometimes: 左《ひだり》の 図形《ずけい》では 正《ただ》しく、右《みぎ》では 正《ただ》しく ありません。
  fold:
    yes: 点線《てんせん》で 折《お》ると、ぴったり 重《かさ》なります。
    no: 点線《てんせん》で 折《お》っても、ぴったり 重《かさ》なりません。
  lines: 頂点《ちょうてん》や 辺《へん》の まん中《なか》を 通《とお》る 直線《ちょくせん》で 折《お》って みます。
  half-turn:
    yes: ●を 中心《ちゅうしん》に 180°回《まわ》すと、もとの 図形《ずけい》に 重《かさ》なります。
    no: 180°回《まわ》すと、もとの 図形《ずけい》に 重《かさ》なりません。
  image:
    straight: 頂点《ちょうてん》から 軸《じく》までの ますを 数《かぞ》え、反対《はんたい》がわに 同《おな》じだけ 進《すす》みます。
    slanting: 頂点《ちょうてん》から 軸《じく》に 垂直《すいちょく》に 進《すす》み、反対《はんたい》がわに 同《おな》じだけ 進《すす》みます。
    point: 頂点《ちょうてん》から 中心《ちゅうしん》を 通《とお》って、同《おな》じ 長《なが》さだけ 進《すす》みます。
  join: 対応《たいおう》する 点《てん》を 順《じゅん》に 結《むす》びます。
  scale: ますの 数《かず》は、横《よこ》が {wide}、たてが {high} です。
  same_angles: どの 辺《へん》も 同《おな》じ 割合《わりあい》で 変《か》わり、角《かく》の 大《おお》きさは 変《か》わりません。
  from_origin: 0から、横《よこ》、たての 順《じゅん》に 進《すす》みます。
  left: 左《ひだり》へ {count}
  right: 右《みぎ》へ {count}
  up: "{letter}は、{across}、上《うえ》へ {count}です。"
  down: "{letter}は、{across}、下《した》へ {count}です。"
  same_move: イから ウへと 同《おな》じように、アから 進《すす》みます。
  distance: ちがう ほうの 数《かず》から もとめます。{length}
  perimeter: 辺《へん》の 長《なが》さを たします。{lengths} = {total}
  net:
    cube: 同《おな》じ 正方形《せいほうけい》が 6つ あります。
    cuboid: 同《おな》じ 長方形《ちょうほうけい》が 2つずつ 3組《くみ》 あります。
    triangular-prism: 底面《ていめん》は 三角形《さんかくけい》で、側面《そくめん》が 3つ あります。
    pentagonal-prism: 底面《ていめん》は 五角形《ごかくけい》で、側面《そくめん》が 5つ あります。
    hexagonal-prism: 底面《ていめん》は 六角形《ろっかくけい》で、側面《そくめん》が 6つ あります。
    pyramid: まわりの 4つの 三角形《さんかくけい》が 1つの 点《てん》に 集《あつ》まります。
    tetrahedron: まわりの 3つの 三角形《さんかくけい》が 1つの 点《てん》に 集《あつ》まります。
    pentagonal-pyramid: まわりの 5つの 三角形《さんかくけい》が 1つの 点《てん》に 集《あつ》まります。
    cylinder: 長方形《ちょうほうけい》が 側面《そくめん》に、2つの 円《えん》が 底面《ていめん》に なります。
    cone: おうぎ形《がた》が 側面《そくめん》に、円《えん》が 底面《ていめん》に なります。
  cube:
    yes: どの 面《めん》も 重《かさ》ならないので、立方体《りっぽうたい》に なります。
    no: ●の 面《めん》が 重《かさ》なり、あいた ところが できます。
  block: 1つの 点《てん》に 面《めん》が 4つ 集《あつ》まって いるので、折《お》れません。
  opposite-in-a-row: 1列《れつ》に ならんだ 面《めん》は、1つ とばした {letter}と 向《む》かい合《あ》います。
  opposite-round-a-corner: 組《く》み立《た》てて となりに なる 4つの 面《めん》を のぞくと、{letter}が のこります。
skill:
  name:
    upright: いろいろな 形《かたち》
    turned: 向《む》きの ちがう 形《かたち》
    flat-or-solid: 平面《へいめん》と 立体《りったい》
    solids: 立体《りったい》
    prisms: 角柱《かくちゅう》
    polygons: 多角形《たかくけい》
    triangles: いろいろな 三角形《さんかくけい》
    quadrilaterals: いろいろな 四角形《しかくけい》
  properties: *counts
  find:
    sides: 辺《へん》
    corners: 頂点《ちょうてん》
    right-angles: 直角《ちょっかく》
    parallels: 平行《へいこう》な 辺《へん》の 組《くみ》
    equal-sides: 長《なが》さの 等《ひと》しい 辺《へん》
    upright: いろいろな 形《かたち》
    turned: 向《む》きの ちがう 形《かたち》
    solids: 立体《りったい》
    near-misses: にて いる 形《かたち》
    kinds: いろいろな 三角形《さんかくけい》と 四角形《しかくけい》
  classify:
    triangles: 三角形《さんかくけい》の 名前《なまえ》
    quadrilaterals: 四角形《しかくけい》の 名前《なまえ》
    family-tree: 図形《ずけい》の 関係《かんけい》
    inherited-properties: なかまの 性質《せいしつ》
  symmetry:
    upright-line: たての 軸《じく》
    slanting-line: いろいろな 向《む》きの 軸《じく》
    straight-lines: たてと 横《よこ》の 軸《じく》
    slanting-lines: ななめの 軸《じく》
    half-turn: 点対称《てんたいしょう》
  complete:
    along-the-grid: ますに そった 辺《へん》
    slanting-sides: ななめの 辺《へん》
    away-from-the-line: 軸《じく》から はなれた 図形《ずけい》
    slanting-line: ななめの 軸《じく》
    half-turn: 点対称《てんたいしょう》
  coordinates:
    first-quadrant: 平面《へいめん》の 位置《いち》
    on-an-axis: 0の ある 位置《いち》
    four-quadrants: 負《ふ》の 数《すう》の ある 位置《いち》
    distance: 2点《てん》の 間《あいだ》
    missing-corner: のこりの 頂点《ちょうてん》
    perimeter: まわりの 長《なが》さ
  plot:
    first-quadrant: 平面《へいめん》の 位置《いち》
    on-an-axis: 0の ある 位置《いち》
    four-quadrants: 負《ふ》の 数《すう》の ある 位置《いち》
  net:
    which-solid: できる 立体《りったい》
    row-of-four: 4つ ならぶ 展開図《てんかいず》
    no-row-of-four: 4つ ならばない 展開図《てんかいず》
    opposite-in-a-row: 同《おな》じ 列《れつ》の 向《む》かい合《あ》う 面《めん》
    opposite-round-a-corner: ちがう 列《れつ》の 向《む》かい合《あ》う 面《めん》
  enlarge:
    along-the-grid: ますに そった 辺《へん》
    slanting-sides: ななめの 辺《へん》
    reducing: 縮図《しゅくず》
task_name:
  name: 形の名前
  properties: 辺や面の数
  find: なかまを見つける
  classify: 図形の関係
  symmetry: 対称を調べる
  complete: 対称な図形をかく
  coordinates: 位置を表す
  plot: 点をとる
  net: 展開図
  enlarge: 拡大図と縮図
level_help:
  starter: まっすぐ置いた形。たての対称の軸
  easy: 向きのちがう形と立体。平面の位置。展開図からできる立体
  medium: 多角形、まぎらわしい形。面と辺。立方体の展開図
  hard: いろいろな三角形と四角形。ななめの軸。負の座標
  expert: 点対称
option: {shapes: 平面か立体か, names: 出題する形, ask: 問い方}
choice:
  shapes: {flat: 平面図形, solid: 立体}
  names: *values
  ask:
    sides: 辺《へん》
    corners: 頂点《ちょうてん》
    right-angles: 直角《ちょっかく》
    parallels: 平行《へいこう》な 辺《へん》の 組《くみ》
    equal-sides: 長《なが》さの 等《ひと》しい 辺《へん》
    faces: 面
    edges: 立体の辺
    vertices: 立体の頂点
    name: 名前
    always: いつも正しいか
    fold: 対称の軸かどうか
    lines: 対称の軸の数
    half-turn: 点対称
    point: 位置を読む
    distance: 2点の間
    missing-corner: 残りの頂点
    perimeter: まわりの長さ
    solid: できる立体
    cube: 立方体になるか
    opposite: 向かい合う面
message:
  other_ask:
    - "{task} には「{value}」という問い方がありません"
    - "{choices} から選ぶか、`task` を変えてください。"
  few_choices:
    - 選択肢には、ちがう名前が2つ以上必要です
    - "`square,triangle,circle` のように並べてください。"
  several_names:
    - 正解になりうる名前が複数あります（{choices}）
    - 1つだけ残すか、あてはまる名前をすべて選ぶ `classify` を使ってください。
  no_name:
    - "{value} にあてはまる名前がありません"
    - "{choices} のどれかを加えてください。"
  unclear_name:
    - "{value} を {name} に含めるかどうかは、教科書や子どもによって分かれます"
    - 別の形か名前にしてください。
  unclear_count:
    - "{value} では {count} の数が1つに決まりません"
    - 別の形にしてください。sides と corners は多角形に、faces、edges、vertices は平面で囲まれた立体に使います。
  odd_search:
    - "`name` か、`count` と `exactly` のどちらかが必要です"
    - "`among=square,kite,circle name=square` か `among=square,house count=corners exactly=4` のように入力してください。"
  nothing_to_find:
    - あてはまる形が1つもありません
    - "`among` にあてはまる形を加えてください。"
  odd_family:
    - "`shape` と `names` か、`kind` と `also`（または `has`）のどちらかが必要です"
    - "`shape=square names=rectangle,rhombus` か `kind=square also=rhombus` のように入力してください。"
  unfair_statement:
    - この文は、自明であるか、教科書によって答えが分かれるか、三角形用の性質を使っています
    - "`kind` を変えてください。"
  odd_fold:
    - "`line` は `ask=fold` のときに必要で、ほかの問い方では使えません"
    - "`shape=kite ask=fold line=90` か `shape=kite ask=lines` のように入力してください。"
  too_close:
    - "{value}°の直線は、対称の軸と目で見分けられません"
    - "`line` を15以上変えてください。"
  odd_points:
    - 数が1つしかない点があります
    - "`(1,2) (4,2)` のように入力してください。"
  no_outline:
    - この頂点では図形になりません
    - 一直線上にない3つ以上の異なる頂点を、周にそった順に並べてください。
  across_the_line:
    - 図形が対称の軸をまたいでいます
    - 片側におさめてください。方眼は0から10までで、軸は (5,5) を通ります。
  already_complete:
    - すでに対称なので、かくところがありません
    - 半分だけを入力してください。
  off_the_corners:
    - "{value} にすると、頂点が方眼の交点からずれます"
    - わりきれる長さにしてください。
  too_large:
    - できる図形が{limit}ますをこえます
    - 図形か倍率を小さくしてください。
  same_point:
    - 同じ点が2回あります
    - 1つを消してください。
  point_count:
    - "`ask={value}` には点が{count}つ必要です"
    - 点の数か `ask` を変えてください。
  off_the_grid:
    - 残りの頂点が、{low} から {high} までの方眼の外に出ます
    - 点の位置か順番を変えてください。
  slanting_length:
    - ななめの長さは方眼で数えられません
    - となり合う点の x か y を同じにしてください。
  odd_squares:
    - 「{value}」は、辺でつながった6つの正方形ではありません
    - 正方形を x として、上の段から `.x../xxxx/.x..` のように入力してください。
  odd_net:
    - "`solid` と `choices` か、`squares` のどちらかが必要です"
    - "`solid=cone choices=cone,cylinder` か `squares=.x../xxxx/.x.. face=a` のように入力してください。"
  no_cube:
    - 立方体にならないので、向かい合う面がありません
    - 正方形を動かすか、`face` を消してください。
