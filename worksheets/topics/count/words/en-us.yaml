title: {colour: Count and color, add: Add and subtract with pictures}
task:
  colour: Color as many as the number says. You choose which.
  groups: &in_all How many in all? Fill in the boxes.
only_add: *in_all
caption: {groups: {total: in all}, array: {total: in all}}
why: {colour: "Count as you color, and stop at {number}. Any {number} will do."}
