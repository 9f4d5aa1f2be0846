name: Measurement
title: {unit: Estimating measurements, add: Adding and subtracting measurements, sign: Comparing measurements}
task: {unit: Circle the best estimate.}
symbol: {s: sec, h: hr}
thing:
  ladybird: the length of a ladybug
  strawberry: the weight of a strawberry
  egg: the weight of a chicken egg
  apple: the weight of an apple
  ball: the weight of a soccer ball
  baby: the weight of a newborn baby
  cat: the weight of a cat
  bicycle: the weight of a bicycle
  cow: the weight of a cow
  elephant: the weight of an elephant
  lorry: the weight of a truck
  carton: the juice in a juice box
  bath: the water in a full bathtub
  film: the time to watch a movie
like:
  kg: A liter of water weighs 1 kg.
  mL: About 20 drops make 1 milliliter.
  dL: Half a glass is about 1 deciliter.
  L: A large water bottle holds 1 liter.
why:
  picture: {length: They start at the same line. The longer one reaches farther.}
  smaller_unit: It is about {first}, or {second}. A centimeter is smaller than an inch, so you need more centimeters.
skill:
  ruler: &lengths {whole-cm: whole centimeters, fine-cm: millimeters}
  draw: *lengths
  scale: {jug: a pitcher}
