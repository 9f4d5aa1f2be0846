"""The sizes past which input is refused. docs/limits.md states them for users."""

import sys

MEGABYTE = 1_000_000
IN_BROWSER = sys.platform == "emscripten"  # the one-file page, where a tab has little memory

CONFIG_BYTES = MEGABYTE
CONFIG_VALUES = 60_000  # after aliases are expanded
NESTING = 20
SECTIONS = 50
DAYS = 366
SECRET_LENGTH = 100
ROSTER_BYTES = 10 * MEGABYTE
ROSTER_CELLS = 1_000_000
PUPILS = 5_000
LOGO_PIXELS = 50_000_000
LOGO_SIDE = 600  # in pixels, once it has been reduced
FILE_BYTES = 50 * MEGABYTE  # a logo or a font
RECORD_BYTES = (100 if IN_BROWSER else 1_000) * MEGABYTE
EARLIER_RECORDS = 50
PROBLEMS_PER_SHEET = 500
PAGES_PER_SHEET = 100
SHEETS = 20_000
PROBLEMS = 50_000 if IN_BROWSER else 500_000
PNG_PAGES = 500
TITLE_LENGTH = 200
INSTRUCTIONS_LENGTH = 1_000
NAME_LENGTH = 100
TYPED_PUZZLE_LENGTH = 2_000
NUMBER_DIGITS = 15
