title: {complete: Complete the symmetric figure}
task: {complete: "Complete each picture, so that it is symmetric."}
reflect: Reflect it across the dashed line.
ask: {coordinates: {point: Write the ordered pair for each point.}}
value: {trapezium: trapezoid, cuboid: rectangular prism, right: right triangle}
everyday: {cuboid: rectangular prism}
all_everyday: {cuboid: rectangular prisms}
all: {trapezium: trapezoids, cuboid: rectangular prisms, right: right triangles}
a: {right: a right triangle}
about:
  right: A right triangle has a right angle.
  trapezium: A trapezoid has a pair of parallel sides.
  cuboid: A rectangular prism is like a box. Its 6 faces are rectangles.
why: {from_origin: "Start at the origin. Go across first, then up or down."}
