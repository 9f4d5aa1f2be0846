# Two sheets on each leaf, to be cut apart: two A5 on A4, or two B5 on B4.
extends: standard
margins: 10
type: {title: 18, text: 11}
per_page: 2
