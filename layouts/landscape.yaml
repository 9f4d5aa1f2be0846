# The page on its side.
extends: standard
orientation: landscape
