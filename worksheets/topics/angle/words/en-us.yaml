title: {kind: Kinds of angles, missing: Unknown angles}
task: {missing: Find the angle marked x. Do not measure.}
set_squares: a pair of drafting triangles
value: {right: right, not-right: not right}
why:
  measure: Put the center on the vertex and 0 on one ray. Count up from that 0 to {size}°.
  draw: Put the center on the dot and 0 on the ray. Mark {size}°, and connect the mark to the dot.
  line: It goes on forever both ways.
  ray: It has one endpoint, and goes on forever the other way.
  segment: It has two endpoints.
