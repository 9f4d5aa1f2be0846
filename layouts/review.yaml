# Small sections side by side, in two columns.
extends: standard
margins: {left: 12, right: 12}
section_columns: 2
box: {min: 10, max: 13}
type: {title: 20, text: 11}
