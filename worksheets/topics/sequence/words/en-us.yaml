title: {count: Number patterns, chart: The hundred chart, rule: Input and output tables}
task: {chart: These are pieces of a number chart with ten numbers in each row. Write the missing numbers.}
why: {down: "Subtract {by} each time.", undo: "Work backward: {sums}"}
skill: {rule: {backwards: working backward}}
