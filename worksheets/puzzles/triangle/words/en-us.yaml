name: Number triangles
