title: {colour: Count and color, add: Add and subtract with pictures}
task: {colour: Color this many. You choose which ones.}
why: {colour: "Count as you color, and stop at {number}. Any {number} will do."}
