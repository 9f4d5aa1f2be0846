name: Shapes
summary: Name and sort flat shapes and solids, and work with symmetry, coordinates, nets and enlargement.
title:
  name: Name the shape
  properties: Properties of shapes
  find: Find the shapes
  classify: Families of shapes
  symmetry: Symmetry
  complete: Complete the symmetrical figure
  coordinates: Coordinates
  plot: Plotting points
  net: Nets
  enlarge: Scale drawings
task:
  name: Circle the name of each shape.
  properties: How many? Write the number.
  find: Circle all the shapes that fit the words.
  classify: Think about which shapes belong to which families.
  symmetry: Look at each shape, and answer the question under it.
  complete: Complete each picture, so that it is symmetrical.
  coordinates: Use the grids to answer the questions.
  plot: Mark each point with a dot, and write its letter.
  net: Imagine folding each one along its lines.
  enlarge: Draw each shape at its new size. Its marked corner goes on the other dot.
flat_or_solid: Is it 2D or 3D? Circle one.
reflect: The dashed line is a mirror line.
turn_about: Give it a half turn about the dot.
corner_of: ABCD is {shape}. Where is D?
overlap: Dotted squares overlap.
ask:
  classify:
    name: Circle every name that fits the shape. There may be more than one.
    always: Is the sentence always, sometimes or never true? Circle one.
  symmetry:
    fold: Is the dashed line a line of symmetry? Circle one.
    lines: Draw all the lines of symmetry. How many are there?
    half-turn: Does it look the same after a half turn? Circle one.
  coordinates:
    point: Write the coordinates of the points.
    distance: Plot A and B. How many units apart are they?
    missing-corner: Write the coordinates of the missing corner.
    perimeter: Plot the points and join them in order. Find the shape’s perimeter.
  net:
    solid: Circle the 3D shape that the net makes.
    cube: Does it fold into a cube? Circle one.
    opposite: Fold it into a cube. Which face is opposite the shaded one?
factor: {2: Scale factor 2, 3: Scale factor 3, 1/2: Scale factor 1/2, 1/3: Scale factor 1/3}
pair: "({x}, {y})"
axis: {x: x, y: y}
comma: ", "
value: &values
  circle: circle
  triangle: triangle
  square: square
  rectangle: rectangle
  quadrilateral: quadrilateral
  pentagon: pentagon
  hexagon: hexagon
  octagon: octagon
  equilateral: equilateral triangle
  isosceles: isosceles triangle
  scalene: scalene triangle
  right: right-angled triangle
  acute: acute triangle
  obtuse: obtuse triangle
  parallelogram: parallelogram
  rhombus: rhombus
  trapezium: trapezium
  kite: kite
  cube: cube
  cuboid: cuboid
  cylinder: cylinder
  sphere: sphere
  cone: cone
  pyramid: pyramid
  triangular-prism: triangular prism
  pentagonal-prism: pentagonal prism
  hexagonal-prism: hexagonal prism
  flat: 2D
  solid: 3D
  yes: "yes"
  no: "no"
  always: always
  sometimes: sometimes
  never: never
  a: A
  b: B
  c: C
  d: D
  e: E
  f: F
everyday: {triangle: triangle, quadrilateral: quadrilateral, circle: circle, sphere: sphere, cube: cube, cuboid: cuboid, cylinder: cylinder}
all_everyday: {triangle: triangles, quadrilateral: quadrilaterals, circle: circles, sphere: spheres, cube: cubes, cuboid: cuboids, cylinder: cylinders}
all:
  circle: circles
  triangle: triangles
  square: squares
  rectangle: rectangles
  quadrilateral: quadrilaterals
  pentagon: pentagons
  hexagon: hexagons
  octagon: octagons
  equilateral: equilateral triangles
  isosceles: isosceles triangles
  scalene: scalene triangles
  right: right-angled triangles
  acute: acute triangles
  obtuse: obtuse triangles
  parallelogram: parallelograms
  rhombus: rhombuses
  trapezium: trapeziums
  kite: kites
  cube: cubes
  cuboid: cuboids
  cylinder: cylinders
  sphere: spheres
  cone: cones
  pyramid: pyramids
  triangular-prism: triangular prisms
  pentagonal-prism: pentagonal prisms
  hexagonal-prism: hexagonal prisms
a:
  triangle: a triangle
  equilateral: an equilateral triangle
  isosceles: an isosceles triangle
  scalene: a scalene triangle
  right: a right-angled triangle
  acute: an acute triangle
  obtuse: an obtuse triangle
  quadrilateral: a quadrilateral
  parallelogram: a parallelogram
  rectangle: a rectangle
  rhombus: a rhombus
  square: a square
is_also: "{kind} is {other}."
has:
  four-right-angles: "{kind} has four right angles."
  four-equal-sides: "{kind} has four equal sides."
  two-parallel-pairs: "{kind} has two pairs of parallel sides."
  four-sides: "{kind} has four sides."
  three-equal-sides: "{kind} has three equal sides."
  an-obtuse-angle: "{kind} has an obtuse angle."
count: &counts
  sides: sides
  corners: corners
  right-angles: right angles
  parallels: pairs of parallel sides
  equal-sides: sides of equal length
  faces: faces
  edges: edges
  vertices: vertices
with:
  sides: shapes with {count} sides
  corners: shapes with {count} corners
  right-angles: {one: exactly 1 right angle, other: "exactly {count} right angles"}
  parallels: {one: exactly 1 pair of parallel sides, other: "exactly {count} pairs of parallel sides"}
  equal-sides: exactly {count} sides of equal length
about:
  flat: A 2D shape is flat. It lies on the paper.
  solid: A 3D shape takes up space. You could hold it.
  circle: A circle is perfectly round, with no corners.
  triangle: A triangle is closed, with 3 straight sides and 3 corners.
  square: A square has 4 equal sides and 4 square corners.
  rectangle: A rectangle has 4 straight sides and 4 square corners.
  quadrilateral: A quadrilateral is closed, with 4 straight sides.
  pentagon: A pentagon has 5 straight sides.
  hexagon: A hexagon is closed, with 6 straight sides.
  octagon: An octagon has 8 straight sides.
  equilateral: An equilateral triangle has 3 equal sides, and 3 angles of 60°.
  isosceles: An isosceles triangle has 2 equal sides.
  scalene: A scalene triangle has no equal sides.
  right: A right-angled triangle has a right angle.
  acute: In an acute triangle, every angle is less than a right angle.
  obtuse: An obtuse triangle has an angle greater than a right angle.
  parallelogram: A parallelogram has 2 pairs of parallel sides.
  rhombus: A rhombus has 4 equal sides.
  trapezium: A trapezium has a pair of parallel sides.
  kite: A kite has 2 pairs of equal sides that lie next to each other.
  cube: A cube has 6 square faces.
  cuboid: A cuboid is like a box. Its 6 faces are rectangles.
  cylinder: A cylinder is like a can, with a circle at each end.
  sphere: A sphere is round all over, like a ball.
  cone: A cone has a circle at one end and a point at the other.
  pyramid: A pyramid has triangles that meet at a point.
  triangular-prism: A triangular prism has the same triangle at each end.
  pentagonal-prism: A pentagonal prism has the same pentagon at each end.
  hexagonal-prism: A hexagonal prism has the same hexagon at each end.
why:
  turned: Turning a shape does not change its name.
  flaw:
    open: "{letter} has a gap."
    bent: "{letter} has a curved side."
    rounded: "{letter} has round corners."
  count:
    sides: Mark each side as you count it.
    corners: Mark each corner, where two sides meet.
    right-angles: Try the corner of a sheet of paper in each angle.
    parallels: Parallel sides stay the same distance apart.
    equal-sides: Measure the sides, and mark those of the same length.
  total: That makes {count}.
  none: There are none.
  has: "{letter} has {count}"
  prism:
    faces: "2 ends, and {base} faces around: 2 + {base} = {total}."
    edges: "{base} at each end, and {base} between them: {base} + {base} + {base} = {total}."
    vertices: "{base} at each end: {base} + {base} = {total}."
  pyramid:
    faces: "The base, and {base} triangles: 1 + {base} = {total}."
    edges: "{base} around the base, and {base} up to the tip: {base} + {base} = {total}."
    vertices: "{base} around the base, and the tip: {base} + 1 = {total}."
  always: So it is true of every one.
  never: No shape can be both.
  sometimes: It is true of the first of these, but not of the second.
  fold:
    yes: Folded along the line, the two parts match exactly.
    no: Folded along the line, the two parts do not match.
  lines: Try folds through the corners and through the middles of the sides.
  half-turn:
    yes: After a half turn about the dot, every corner lands on another.
    no: Upside down, the shape does not fit on itself.
  image:
    straight: Count the squares from each corner to the line, and go as far again.
    slanting: Go from each corner straight across the line, along the squares’ diagonals, and as far again.
    point: Go from each corner through the dot, and as far again.
  join: Join the new corners in the same order.
  scale: "Squares across: {wide}. Squares up: {high}."
  same_angles: Every side changes in the same way, and the angles stay the same.
  from_origin: Start at 0. Go across first, then up or down.
  left: "{count} left"
  right: "{count} right"
  up: "{letter}: {across}, {count} up."
  down: "{letter}: {across}, {count} down."
  same_move: Go from A to D in the same way as from B to C.
  distance: "One coordinate is the same, so use the other: {length}."
  perimeter: "Add the sides: {lengths} = {total}."
  net:
    cube: It has 6 equal squares.
    cuboid: It has 3 pairs of equal rectangles.
    triangular-prism: 2 triangles are the ends, and 3 rectangles go around.
    pentagonal-prism: 2 pentagons are the ends, and 5 rectangles go around.
    hexagonal-prism: 2 hexagons are the ends, and 6 rectangles go around.
    pyramid: 4 triangles fold up from the square and meet at a point.
    tetrahedron: 3 triangles fold up from the middle one and meet at a point.
    pentagonal-pyramid: 5 triangles fold up from the pentagon and meet at a point.
    cylinder: The rectangle rolls up, and the 2 circles close its ends.
    cone: The large piece rolls up to a point, and the circle closes it.
  cube:
    yes: Each square becomes a different face, so the cube closes.
    no: The dotted squares land on each other, and a face stays open.
  block: Four squares meet at one point. At the corner of a cube only three can.
  opposite-in-a-row: "In a straight row, skip one square to reach the opposite face: {letter}."
  opposite-round-a-corner: "Four faces fold up to touch the shaded one. The face that is left is {letter}."
skill:
  name:
    upright: upright shapes
    turned: turned shapes
    flat-or-solid: 2D or 3D
    solids: 3D shapes
    prisms: prisms
    polygons: polygons
    triangles: kinds of triangle
    quadrilaterals: kinds of quadrilateral
  properties: *counts
  find:
    sides: sides
    corners: corners
    right-angles: right angles
    parallels: pairs of parallel sides
    equal-sides: sides of equal length
    upright: upright shapes
    turned: turned shapes
    solids: 3D shapes
    near-misses: near misses
    kinds: kinds of triangle and quadrilateral
  classify:
    triangles: names of a triangle
    quadrilaterals: names of a quadrilateral
    family-tree: one kind within another
    inherited-properties: properties of a family
  symmetry:
    upright-line: an upright line
    slanting-line: a line in any direction
    straight-lines: upright and level lines
    slanting-lines: slanting lines
    half-turn: point symmetry
  complete:
    along-the-grid: sides along the grid
    slanting-sides: slanting sides
    away-from-the-line: away from the line
    slanting-line: a slanting line
    half-turn: point symmetry
  coordinates:
    first-quadrant: first quadrant
    on-an-axis: on an axis
    four-quadrants: four quadrants
    distance: distance
    missing-corner: missing corner
    perimeter: perimeter
  plot: {first-quadrant: first quadrant, on-an-axis: on an axis, four-quadrants: four quadrants}
  net:
    which-solid: which 3D shape
    row-of-four: with a row of four
    no-row-of-four: with no row of four
    opposite-in-a-row: opposite faces in a row
    opposite-round-a-corner: opposite faces in different rows
  enlarge: {along-the-grid: sides along the grid, slanting-sides: slanting sides, reducing: reducing}
task_name:
  name: Name a shape
  properties: Count sides or faces
  find: Find all of a kind
  classify: Families of shapes
  symmetry: Find symmetry
  complete: Complete a figure
  coordinates: Use coordinates
  plot: Plot points
  net: Nets
  enlarge: Enlarge or reduce
level_help:
  starter: upright shapes; an upright mirror line
  easy: turned shapes and solids; the first quadrant; a net’s solid
  medium: polygons and near misses; faces and edges; cube nets
  hard: kinds of triangle and quadrilateral; slanting mirror lines; four quadrants
  expert: point symmetry
option: {shapes: Flat or solid, names: Shapes, ask: Questions}
choice:
  shapes: {flat: flat shapes, solid: solids}
  names: *values
  ask:
    sides: sides
    corners: corners
    right-angles: right angles
    parallels: pairs of parallel sides
    equal-sides: sides of equal length
    faces: faces
    edges: edges
    vertices: vertices
    name: names
    always: always, sometimes or never
    fold: is it a line of symmetry?
    lines: lines of symmetry
    half-turn: point symmetry
    point: read points
    distance: distance
    missing-corner: missing corner
    perimeter: perimeter
    solid: which solid?
    cube: is it a cube’s net?
    opposite: opposite faces
message:
  other_ask:
    - the task {task} has no question "{value}"
    - Choose from {choices}, or set `task` to the one that has it.
  few_choices:
    - a shape needs two or more different names to choose from
    - List them like `square,triangle,circle`.
  several_names:
    - "more than one of the names can be right: {choices}"
    - Keep one of them, or use the task `classify`, where all that fit are circled.
  no_name:
    - none of the names fits the shape {value}
    - Add one of {choices}.
  unclear_name:
    - children and books differ on whether the shape {value} counts as {name}
    - Use another shape or another name.
  unclear_count:
    - the shape {value} has no clear number of {count}
    - Use another shape. Sides and corners are for polygons; faces, edges and vertices for solids with flat faces.
  odd_search:
    - this problem needs either `name`, or `count` and `exactly`
    - Type it like `among=square,kite,circle name=square` or `among=square,house count=corners exactly=4`.
  nothing_to_find:
    - none of the shapes fits
    - Add one that does to `among`.
  odd_family:
    - this problem needs either `shape` and `names`, or `kind` with `also` or `has`
    - Type it like `shape=square names=rectangle,rhombus` or `kind=square also=rhombus`.
  unfair_statement:
    - this sentence says nothing, or books differ on it, or its property is one for triangles
    - Use another `kind`.
  odd_fold:
    - "`ask=fold` needs a `line`, and the other questions have none"
    - Type it like `shape=kite ask=fold line=90` or `shape=kite ask=lines`.
  too_close:
    - a line at {value}° is too near to a line of symmetry to judge by eye
    - Change `line` by 15 or more.
  odd_points:
    - a point lacks one of its two numbers
    - Type points like `(1,2) (4,2)`.
  no_outline:
    - these corners make no shape
    - Give three or more different corners, not all in a line, in their order around the shape.
  across_the_line:
    - the figure crosses the mirror line
    - Keep to one side. The grid runs from 0 to 10, and the line passes through (5,5).
  already_complete:
    - the figure is its own image, so there is nothing to draw
    - Give only half of it.
  off_the_corners:
    - at scale {value}, a corner would fall between the grid’s lines
    - Use lengths that divide exactly.
  too_large:
    - the new shape would be more than {limit} squares across
    - Use a smaller shape or factor.
  same_point:
    - a point is given twice
    - Remove one.
  point_count:
    - "`ask={value}` needs {count} points"
    - Add or remove points, or change `ask`.
  off_the_grid:
    - the missing corner is off the grid, which runs from {low} to {high}
    - Move the points, or change their order.
  slanting_length:
    - a slanting length cannot be counted on the grid
    - Give each point the same x or the same y as the next.
  odd_squares:
    - '"{value}" is not six squares joined edge to edge'
    - Type the rows from the top, with x for a square, like `.x../xxxx/.x..`.
  odd_net:
    - this problem needs either `solid` and `choices`, or `squares`
    - Type it like `solid=cone choices=cone,cylinder` or `squares=.x../xxxx/.x.. face=a`.
  no_cube:
    - these squares do not fold into a cube, so no face is opposite
    - Move a square, or leave out `face`.
