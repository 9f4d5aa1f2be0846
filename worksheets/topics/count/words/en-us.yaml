title: {colour: Count and color, add: Add and subtract with pictures}
task: {colour: Color as many as the number says. You choose which.}
why: {colour: "Count as you color, and stop at {number}. Any {number} will do."}
