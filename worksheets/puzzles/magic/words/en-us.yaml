centre_rule: Tip for 3 × 3:|the total is|3 × the center
step:
  centre: 'Center: {sum}'
  from_centre: 'Total, from the center: {sum}'
  opposite: 'The center is halfway between opposite cells: {sum}'
measure:
  technique:
    centre: center rule
