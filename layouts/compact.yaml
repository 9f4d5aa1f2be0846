# Narrow margins and the smallest boxes, to save paper.
extends: standard
margins: 10
box: {min: 10, max: 11}
type: {title: 17, text: 11}
