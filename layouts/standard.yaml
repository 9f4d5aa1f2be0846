# The usual page. It spells out every default.
format: 1
orientation: portrait
margins: {top: 12, right: 14, bottom: 10, left: 14}
columns: auto
section_columns: 1
box: {min: 10, max: 16}
type: {title: 22, text: 13, digits: 16}
boxes: true
answer_colour: "#b80d1a"
per_page: 1
