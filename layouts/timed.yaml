# 100 facts on a page, with no boxes and a field for the time.
extends: standard
margins: 10
fields: [name, date, time, score]
boxes: false
type: {title: 17, text: 11, digits: 12}
