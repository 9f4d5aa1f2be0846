name: Area and volume
summary: Find areas, perimeters, the measures of circles, volumes and surface areas.
title:
  area: Area
  squares: Counting squares
  perimeter: Perimeter
  circle: Circles
  volume: Volume
  surface: Surface area
task:
  area: Find the area of each shape.
  squares: How many squares cover each shape?
  perimeter: Find the perimeter of each shape.
  circle: Find each missing measurement.
  volume: Find the volume of each 3D shape.
  surface: Find the surface area of each 3D shape.
or_missing:
  area: Find the area, or the missing length where the area is given.
  perimeter: Find the perimeter, or the missing length where the perimeter is given.
  volume: Find the volume, or the missing length where the volume is given.
missing: Find each missing length.
count_cubes: How many cubes are there? A cube is hidden only where it holds up another.
quantity:
  area: Area
  perimeter: Perimeter
  circumference: Circumference
  volume: Volume
  surface: Surface area
  radius: Radius
  diameter: Diameter
  width: Box length
shaded: Shaded area
given: "{name} = {amount}"
asked: "{name} ="
asked_by_name: "{name} ="
equation: ""
unknown: "?"
with_unit: "{amount} {unit}"
squared: "{unit}²"
squared_early: "{unit}²"
cubed: "{unit}³"
squares: squares
cubes: cubes
not_to_scale: Not to scale
note:
  pi: Use 3.14 for π.
  regular: All sides are equal.
  balls: "{count} equal balls fit the box exactly."
  cube: Each cube is {volume}. There are no gaps.
  net: This net folds into a 3D shape.
  hidden: Count any hidden cubes too.
hint: {partition: Join the marks., unit: "stands for {area}"}
why:
  rows:
    one: There is 1 row of {columns}.
    other: There are {count} rows of {columns}.
  halves: Count the whole squares. Each two halves make one more.
  row_by_row: Count each row, from the top.
  area:
    tiled: Multiply the number of rows by the squares in a row.
    rectangle: Multiply the length and the width.
    square: Multiply the side by itself.
    split: Find the area of each part, and add them.
    l-shape: Cut it into two rectangles. Find the missing side, and add their areas.
    u-shape: Take the gap away from the whole rectangle.
    missing-side: Divide the area by the side that you know.
    right-triangle: It is half of a rectangle.
    triangle: Multiply the base by the height, and halve it.
    triangle-height-outside: The height is outside, but the area is still half of base times height.
    parallelogram: Multiply the base by the height, which is at right angles to it.
    parallelogram-height-outside: The height is outside, but the area is still base times height.
    trapezium: Add the parallel sides, multiply by the height, and halve it.
    rhombus: It is half of the rectangle around it, so halve the product of the diagonals.
    house: Find the triangle's height. Then add the rectangle and the triangle.
    triangle-height: Double the area, and divide by the base.
    parallelogram-height: Divide the area by the base.
  perimeter:
    on-squares: Count along all four sides, and add them.
    all-sides: Add all the sides.
    rectangle: Opposite sides are equal, so add two sides and double.
    square: There are four equal sides.
    regular: Multiply one side by the number of sides.
    l-shape: Subtract to find the two sides with no label. Then add all six.
    u-shape: Go around the whole rectangle, and add the two walls of the gap.
    last-side: Take the sides that you know from the perimeter.
    missing-side: Length and width make half of the perimeter.
  circle:
    diameter: The diameter is twice the radius.
    radius: The radius is half of the diameter.
    box-of-balls: Double the radius, and multiply by the number of balls.
    ball-in-a-box: Share the length to find one diameter. Then halve it.
    circumference: Multiply the diameter by π.
    circumference-from-radius: Double the radius, and multiply by π.
    from-circumference: Divide the circumference by π.
    area: Multiply the radius by itself, and then by π.
    area-from-diameter: Halve the diameter. Multiply that by itself, and then by π.
    half-area: Find the whole circle's area, and halve it.
    quarter-area: Find the whole circle's area, and divide by 4.
    half-perimeter: Add the straight side to half of the circumference.
    quarter-perimeter: Add both straight sides to a quarter of the circumference.
    ring: Take the small circle from the large one. Multiply by π last.
  volume:
    cubes-in-sight: Count each layer, from the bottom.
    layers: Find one layer, and multiply by the number of layers.
    hidden-cubes: Count each layer from the bottom, with the cubes that hold others up.
    cuboid: Multiply the length, the width and the height.
    cube: Multiply three equal edges.
    fractional-edges: Multiply the three edges, just as with whole numbers.
    missing-edge: Divide the volume by the area of the base.
    joined-cuboids: Cut it into a tall part and a low part, and add their volumes.
    triangular-prism: Multiply the triangle's area by the prism's length.
    trapezium-prism: Multiply the area of the front by the prism's length.
    cylinder: Multiply the circle's area by the height.
  surface:
    cube-net: The net has six equal squares.
    cuboid-net: The rectangles are in three pairs. Add one of each, and double.
    cube: A cube has six equal faces.
    cuboid: Add the three faces that you see, and double.
    prism-net: Add two triangles and the strip of three rectangles.
    pyramid-net: Add the square and four equal triangles.
    prism: Add the two triangles and the three rectangles around them.
skill:
  area:
    tiled: a rectangle of squares
    rectangle: a rectangle
    square: a square
    split: a rectangle in two parts
    l-shape: an L shape
    u-shape: a U shape
    missing-side: a side from the area
    right-triangle: a right-angled triangle
    triangle: a triangle
    triangle-height-outside: a triangle with its height outside
    parallelogram: a parallelogram
    parallelogram-height-outside: a parallelogram with its height outside
    trapezium: a trapezium
    rhombus: a rhombus
    house: a triangle on a rectangle
    triangle-height: a triangle's height
    parallelogram-height: a parallelogram's height
  squares:
    few: a few squares
    many: many squares
    rows-and-columns: rows and columns
    partition: drawing rows and columns
    halves: half squares
  perimeter:
    on-squares: along squares
    all-sides: all sides given
    rectangle: a rectangle
    square: a square
    regular: a regular polygon
    l-shape: an L shape
    u-shape: a U shape
    last-side: the last side
    missing-side: a rectangle's side
  circle:
    diameter: the diameter
    radius: the radius
    box-of-balls: a box of balls
    ball-in-a-box: a ball in a box
    circumference: the circumference
    circumference-from-radius: the circumference from the radius
    from-circumference: the diameter from the circumference
    area: the area
    area-from-diameter: the area from the diameter
    half-area: half a circle's area
    quarter-area: a quarter circle's area
    half-perimeter: around half a circle
    quarter-perimeter: around a quarter circle
    ring: a ring
  volume:
    cubes-in-sight: cubes in sight
    layers: equal layers
    hidden-cubes: hidden cubes
    cuboid: a cuboid
    cube: a cube
    fractional-edges: edges that are not whole
    missing-edge: an edge from the volume
    joined-cuboids: joined cuboids
    triangular-prism: a triangular prism
    trapezium-prism: a prism with a four-sided end
    cylinder: a cylinder
  surface:
    cube-net: a cube's net
    cuboid-net: a cuboid's net
    cube: a cube
    cuboid: a cuboid
    prism-net: a prism's net
    pyramid-net: a pyramid's net
    prism: a triangular prism
task_name:
  area: Area of a shape
  squares: Count squares
  perimeter: Perimeter
  circle: Circles
  volume: Volume
  surface: Surface area
level_help:
  starter: squares and cubes that can all be counted; radius and diameter
  easy: rectangles; all sides given; hidden cubes; nets of cuboids
  medium: joined rectangles; equal sides; circumference; cuboids
  hard: triangles and quadrilaterals; half squares; areas of circles; joined solids and prisms
option:
  shape: Shapes
  find: What to find
  unit: Units
  max: Longest length
  numbers: Kind of number
  working: Lines for working
choice:
  find:
    area: Area
    perimeter: Perimeter or circumference
    volume: Volume
    length: A missing length
  numbers:
    whole: Whole numbers
    decimal: Decimals
    fraction: Fractions
  unit:
    mm: mm
    cm: cm
    m: m
    km: km
    in: Inches
    ft: Feet
    yd: Yards
  shape:
    rectangle: Rectangle
    square: Square
    l-shape: L shape
    u-shape: U shape
    triangle: Triangle
    parallelogram: Parallelogram
    trapezium: Trapezium
    rhombus: Rhombus
    house: Triangle on a rectangle
    polygon: Any polygon
    regular: Regular polygon
    circle: Circle
    semicircle: Half circle
    quarter: Quarter circle
    ring: Ring
    balls: Balls in a box
    cubes: Stacked cubes
    cube: Cube
    cuboid: Cuboid
    prism: Prism
    cylinder: Cylinder
    pyramid: Pyramid
message:
  odd_length:
    - "{value} cannot be used as a measurement"
    - Use a number above 0, with at most {places} decimal places or a denominator up to {most}.
  odd_row:
    - "`{value}` is not a row of this picture"
    - Type up to {most} characters for each row, each of them {characters}.
  impossible:
    - these numbers make no such figure
    - Change them so that {condition}.
  open_polygon:
    - these sides do not close into a polygon
    - Give three or more sides, with the longest shorter than the others together.
  nothing_left:
    - the sides that are given leave nothing for the missing one
    - Raise `perimeter`, or shorten a side.
  hidden_stack:
    - some of these cubes could not be seen or counted
    - Type the back row first, and let no stack be higher than the one behind it or on its left, as in `stacks=321,21`.
  no_squares:
    - a shape of squares needs either its cells, or its rows and columns
    - Type it like `cells=xxx,xo` or `rows=3 columns=4`. Only the second can have `partition`.
  not_of_task:
    - the task `{task}` has no `{value}`
    - Use {choices}, or choose another `task`.
  not_asked:
    - no problem about `{shape}` keeps to the section's `{option}`
    - Remove that shape, or change `{option}`.
  wrong_fields:
    - these are not the givens of `{shape}` in the task `{task}`
    - Give {forms}, or choose another `task`.
  fraction_with_pi:
    - π is taken as 3.14, which does not go with fractions
    - Use whole numbers or decimals.
