# A 22 mm margin on the left for punched holes.
extends: standard
margins: {left: 22, right: 12}
