title: {complete: Complete the symmetric figure}
task: {complete: "Complete each picture, so that it is symmetric."}
flat_or_solid: Is it flat or solid? Circle the word.
reflect: Reflect it across the dashed line.
ask:
  coordinates: {point: Write the ordered pair for each point.}
  net: {solid: Circle the solid that the net makes.}
value: {trapezium: trapezoid, cuboid: rectangular prism, right: right triangle, flat: flat, solid: solid}
everyday: {cuboid: rectangular prism}
all_everyday: {cuboid: rectangular prisms}
all: {trapezium: trapezoids, cuboid: rectangular prisms, right: right triangles}
a: {right: a right triangle}
about:
  flat: A flat shape lies on the paper. It has no thickness.
  solid: A solid takes up space. You could hold it.
  right: A right triangle has a right angle.
  trapezium: A trapezoid has a pair of parallel sides.
  cuboid: A rectangular prism is like a box. Its 6 faces are rectangles.
why: {from_origin: "Start at the origin. Go across first, then up or down."}
skill:
  name: {flat-or-solid: flat or solid, solids: solids}
  find: {solids: solids}
  net: {which-solid: which solid}
choice: {names: {flat: flat, solid: solid}}
