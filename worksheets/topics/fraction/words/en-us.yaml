title: {of: Fractions of a number}
task:
  simplify: Write each fraction in simplest form.
  common: Write the fractions with their least common denominator.
unit: {"4": one fourth}
story:
  juice: "{amount} of juice is poured equally into {shares} pitchers. How much is in each?"
why:
  name_set: "There are {parts} counters in all.|Each is {unit}. Shaded counters: {shaded}."
  simplify: The greatest common factor is {factor}.|Divide both by it. {start} = {end}
  common: The least common multiple of {denominators} is {common}.
  to_mixed: "{one} make 1 whole.|{above} {divide} {below} = {whole} R{rest}, so it is {mixed}."
