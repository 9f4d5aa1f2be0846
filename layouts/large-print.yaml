# Large type and boxes, with fewer problems on a page.
extends: standard
box: {min: 14, max: 22}
type: {title: 26, text: 17, digits: 22}
