title: {change: Making change}
task: {change: Find the change.}
notes: {one: "one {value} bill", other: "{count} bills worth {value} each"}
why: {large: "Count the bills: {steps}", small: "Count the coins: {steps}"}
