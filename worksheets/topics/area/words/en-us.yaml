squared_early: sq {unit}
task: {volume: Find the volume of each solid., surface: Find the surface area of each solid.}
note: {net: This net folds into a solid.}
skill:
  area: {right-triangle: a right triangle, trapezium: a trapezoid}
  volume: {cuboid: a rectangular prism, joined-cuboids: joined rectangular prisms}
  surface: {cuboid: a rectangular prism, cuboid-net: a rectangular prism's net}
