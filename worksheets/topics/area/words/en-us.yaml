squared_early: sq {unit}
skill:
  area: {right-triangle: a right triangle, trapezium: a trapezoid}
  volume: {cuboid: a rectangular prism, joined-cuboids: joined rectangular prisms}
  surface: {cuboid: a rectangular prism, cuboid-net: a rectangular prism's net}
