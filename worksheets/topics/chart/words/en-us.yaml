# American words, where they differ from en.yaml.
name: Graphs and data
title: {read: Reading graphs, draw: Drawing graphs, average: Center and spread}
task:
  read: Use the data to answer the questions.
  draw: Use the data to complete each chart.
  average: Solve each problem. Show your work.
read: {graph: Use each graph to answer the questions.}
kind: {picture: Picture graphs, bar: Bar graphs, pie: Circle graphs}
draw:
  sort: Color a circle for each picture, from the bottom up. Write how many.
  picture: Show the table as a picture graph. Use the key.
  bar: &bars Draw a bar graph to match the table.
draw_bars: {upright: *bars, across: *bars}
five: {lower: "First\nquartile", upper: "Third\nquartile"}
tells: {mean: "Which one tells where the center is?"}
unit: {pupils: "{amount}", jumps: "{amount} jumps"}
frame:
  any: {number: "How many {things} does the chart show in all?"}
  things: {total: "How many in all?"}
  votes: {total: "How many children were asked in all?"}
  seen: {total: "How many birds were seen in all?"}
  passed: {total: "How many vehicles went past in all?"}
  sold: {total: "How many things were sold in all?"}
  borrowed: {total: "How many books were borrowed in all?"}
  jars: {sum: "How much water is there in all?"}
setting:
  skipping: {title: Rope jumps in one minute, scale: Jumps}
  fruit: {title: Our favorite fruit}
  pets: {title: Our favorite pets}
  sports: {title: Our favorite sports}
  colours: {title: Our favorite colors, axis: Color}
  subjects: {title: Our favorite subjects}
  drinks: {title: Our favorite drinks}
  campsite: {title: Guests at a campground}
  goals: {title: Goals in each game}
  absences: {title: Students absent each day}
item:
  football: soccer
  maths: math
  lorries: trucks
  doughnuts: donuts
  ladybird: ladybug
  8am: 8 a.m.
  10am: 10 a.m.
  2pm: 2 p.m.
  4pm: 4 p.m.
  6pm: 6 p.m.
rule: {summary: The mean is a center. The range is a spread.}
why: {cross_off: "Cross off each one as you count it: {counts}. That makes {total} in all."}
