name: Angles
summary: Measure, draw, name and calculate angles, and name kinds of lines.
title:
  measure: Measuring angles
  kind: Kinds of angle
  draw: Drawing angles
  missing: Missing angles
  turn: Parts of a turn
  lines: Parallel and perpendicular
  ray: Lines, rays and segments
task:
  measure: Use a protractor to measure each marked angle.
  kind: What kind of angle is marked? Circle the answer.
  draw: Draw each angle at the dot, in the direction of the arrow.
  missing: Work out the angle marked x. Do not measure.
  turn: Each circle is cut into equal parts. How many degrees is the shaded turn?
  lines: Are the two lines parallel, perpendicular or neither? Circle the answer.
  ray: Circle the name of each figure.
accepted: "{low}° to {high}°"
set_squares: a pair of set squares
letter: x
letter_is: "{letter} ="
value:
  right: right angle
  not-right: not a right angle
  acute: acute
  obtuse: obtuse
  reflex: reflex
  parallel: parallel
  perpendicular: perpendicular
  neither: neither
  line: line
  ray: ray
  segment: segment
why:
  measure: Put the centre on the corner and 0 on one arm. Count up from that 0 to {size}°.
  measure_reflex: The angle on the other side is {rest}°, and 360 − {rest} = {size}.
  draw: Put the centre on the dot and 0 on the line. Mark {size}°, and join the mark to the dot.
  draw_reflex: 360 − {size} = {rest}, so draw {rest}° the other way round, and mark the outside.
  less: It is less than a right angle.
  more: It is more than a right angle.
  exactly: It is a right angle.
  right: A square corner fits it exactly.
  not-right: A square corner does not fit it.
  acute: It is smaller than a right angle.
  obtuse: It is larger than a right angle, but less than a straight line.
  reflex: It is more than a straight line.
  extend: Make the lines longer.
  parallel: They stay the same distance apart.
  perpendicular: They meet at a right angle.
  neither: They would meet, but not at a right angle.
  line: It goes on for ever both ways.
  ray: It has one end, and goes on for ever the other way.
  segment: It has two ends.
  turn: A full turn is 360°, and this is {parts}/{of} of it.
  opposite: Where two lines cross, opposite angles are equal.
rule:
  sum: The parts add up to the whole angle.
  part: The parts add up to {total}°.
  right: The parts of a right angle add up to 90°.
  line: Angles on a straight line add up to 180°.
  point: Angles around a point add up to 360°.
  crossing: The angle opposite x is equal to it, and makes a straight line with the other two.
  set-squares: Corners of {first}° and {second}° lie side by side.
  overlap: Corners of {first}° and {second}° lie one on the other.
  triangle: The angles of a triangle add up to 180°.
  exterior: Find the third angle of the triangle. It makes a straight line with x.
  apex: The two base angles are equal, and all three add up to 180°.
  base: The two base angles are equal, so they share what is left of 180°.
  polygon: The shape splits into {triangles} triangles, so its angles add up to {total}°.
skill:
  measure: &with_protractor
    printed-protractor: a printed protractor
    from-the-right: 0 on the right
    from-the-left: 0 on the left
    turned: a slanting arm
    reflex: over 180°
  draw: *with_protractor
  kind: {right: a right angle, not-right: not a right angle, acute: acute, obtuse: obtuse, reflex: reflex}
  missing: &figures
    sum: adding parts
    part: part of an angle
    right: in a right angle
    line: on a straight line
    point: around a point
    crossing: crossing lines
    set-squares: set squares side by side
    overlap: overlapping set squares
    triangle: in a triangle
    exterior: outside a triangle
    apex: the apex of an isosceles triangle
    base: a base angle of an isosceles triangle
    polygon: in a polygon
  turn: {quarter-turns: quarter turns, one-part: one part, several-parts: several parts}
  lines: {parallel: parallel, perpendicular: perpendicular, neither: neither}
  ray: {line: a line, ray: a ray, segment: a segment}
task_name:
  measure: Measure an angle
  kind: Name an angle
  draw: Draw an angle
  missing: Find a missing angle
  turn: Parts of a turn
  lines: Parallel or perpendicular
  ray: Line, ray or segment
level_help:
  starter: the protractor is printed
  easy: one arm is level; a missing angle in one step
  medium: the figure is turned; several known angles
  hard: reflex angles; triangles and quadrilaterals; lines that do not meet
  expert: pentagons and hexagons
option: {step: Step in degrees, wide: Nearly straight angles, kinds: Names to choose from, figures: Figures}
choice:
  figures: *figures
message:
  off_the_protractor:
    - the printed protractor is level, and ends at 180°
    - Keep `size` to 180 with no `arm`, or use `arm=180 clockwise=true`, or remove `protractor`.
  too_close:
    - "{size}° cannot be told from a right angle or a straight line by eye"
    - Use 90, or an angle at least {least}° from both 90° and 180°.
  reflex_unnamed:
    - "{size}° is a reflex angle, which is not among the names to choose from"
    - Use `kinds=4`, or an angle under 180°.
  lines_too_close:
    - lines at {size}° to each other look parallel or perpendicular, and are not
    - Make them exactly so, or at least {least}° away from it.
  whole_turn:
    - "{parts} parts of {of} are a full turn or more"
    - Make `parts` less than `of`.
  wrong_count:
    - the figure `{figure}` cannot have {found} known angles
    - Give it at least {fewest} and at most {most}.
  no_set_square:
    - a pair of set squares does not have these corners
    - Give 30, 60 or 90 first, and then 45 or 90.
  half_degree:
    - an apex of {apex}° leaves base angles that are not whole degrees
    - Use an even number.
  no_figure:
    - the figure `{figure}` cannot be drawn with these angles, which make the missing one {size}°
    - Change them so that every angle is from {least}° to {most}°.
  too_thin:
    - this shape is too thin or has too short a side to be labelled clearly
    - Make its angles more alike.
