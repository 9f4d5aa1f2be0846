tagline: Printable maths sheets, with answer keys that are checked
open: Open a saved file
gallery: All topics
choose: Choose a grade and a topic
grade: Grade {n}
kindergarten: Kindergarten
any_grade: Puzzles
grades: Grade
country: Curriculum
countries: {us: United States, england: England, japan: Japan, germany: Germany}
none_here: This curriculum has no sheets for that grade yet.
blank_start: Start from an empty sheet
resume: Go on with your last sheet
problems: Problems
page_settings: Page
class: Class
more: More options
own: Your own problems
own_help: "Use _ for a blank, and an empty line between problems. For example: {example}"
add: Add a section
add_kind: Kind of problem to add
remove: Remove
up: Move up
down: Move down
auto: Automatic
custom: As in the file
any_level: Any
mixed: A mix…
rising: Rising daily…
from: From
to: To
bound_help: "3, 2-4 or [2, 5]"
fill_page: Fill the page
names: Names, one to a line
names_help: Paste from a spreadsheet if you like. Names stay on this computer.
upload: Upload a class list
use_readings: Print readings (ふりがな) for names
which_sheet: Worksheet
which_column: Column with the names
try_again: Read it again
kept: Other settings from the file
book_note: This is a book of several days. To change its days, save the config and edit that file.
record_note: These problems come from a record, so only the page can be changed.
preview: Preview
sheet: Sheet
key: Answer key
new_problems: New problems
download_both: Download sheet and key
download: {label: "Download:", sheet: Sheet, key: Key, record: Record, config: Config}
previous: Previous page
next: Next page
page_of: "{page} / {pages}"
partial: The preview shows the first {shown} of {sheets} sheets.
working: Preparing your files…
stale: There is something to correct. This is the last sheet that worked.
line: "Line {line}: "
offline: The program is not answering. Start it again with worksheets serve.
stop: ". "
"yes": "Yes"
"no": "No"
remedy:
  no_value: Fill it in.
  unprintable: Remove that character.
  unprintable_name: Spell the name without that character.
  unknown_pupil_level: Use a level's name or 1 to 5, or empty that cell.
  which_column: Add a first row with the heading Name over the column of names, or upload the file and choose the column.
  which_sheet: Choose one below.
option:
  collate: Keep together
  cover: Cover and contents
  key_at_back: Answers at the back
  same_answers: The same answers on every sheet
  title: Title
  language: Language
  country: Country
  grade: Grade
  paper: Paper
  layout: Layout
  key: Answer key
  duplex: Print on both sides
  shuffle: Mix neighbouring sections
  swap: Draw these problems again
  seed: Seed
  sheets: Different sheets
  pages: Most pages for a sheet
  versions: Versions for the class
  levels: Look-alike sheets at these levels
section:
  answer_bank: Answer bank
  secret: Secret message
  task: Task
  level: Level
  mix: Mix
  ramp: Rising levels
  count: How many
  order: Order
  title: Heading
  instructions: Your own instructions
  lines: Ruled lines after it
  example: Begin with a worked example
  given: Your own problems
choice:
  collate: {day: Each day, pupil: Each pupil}
  language: {en: English, ja: 日本語, de: Deutsch}
  paper: {a3: A3, a4: A4, a5: A5, b4: B4 (JIS), b5: B5 (JIS), letter: Letter, legal: Legal}
  key: {filled: Filled in, steps: With steps, compact: Compact}
  order: {rising: Easy to hard, shuffled: Shuffled, ascending: Smallest first, descending: Largest first}
  layout: {standard: Standard, large-print: Large print, compact: Compact, binder: Binder, landscape: Landscape, two-up: Two to a leaf, timed: Timed, review: Review}
