open: Open a file
gallery: Find a sheet
choose: Choose a grade and a topic
grade: Grade {n}
kindergarten: Kindergarten
year: Year {n}
reception: Reception
any_grade: Puzzles
grades: Grade
country: Curriculum
blank_start: Empty sheet
resume: 'Go on with: {name}'
problems: Problems
page_settings: Page
class: Class
more: More options
own: Your own problems
own_help: 'Use _ for a blank, and an empty line between problems. For example: {example}'
add: Add a section
add_kind: Kind of problem to add
remove: Remove
up: Move up
down: Move down
auto: Automatic
custom: As in the file
any_level: Any
from: From
to: To
bound_help: 3, 2-4 or [2, 5]
fill_page: Fill the page
names: Names, one to a line
names_help: Paste from a spreadsheet if you like. Names stay on this computer.
upload: Upload a class list
use_readings: Print readings (ふりがな) for names
kept: Other settings from the file
record_note: These problems have been printed, so only the page can be changed.
preview: Preview
sheet: Sheet
key: Answer key
new_problems: New problems
download_both: Download sheet and key
previous: Previous page
next: Next page
page_of: Page {page} of {pages}
partial: The preview shows the first {shown} of {sheets} sheets.
working: Preparing your files…
stale: The picture is of the last sheet that worked.
line: 'Line {line}: '
offline: The program is not answering. Start it again, and this page will go on. Nothing is lost.
stop: '. '
'yes': 'Yes'
'no': 'No'
my_sheets: My sheets
my_classes: My classes
strands: Strand
all_strands: All
search: Search for a topic, or type the code from a sheet's footer
none_found: Nothing was found. Try another word.
untitled: New sheet
days: Days
make_book: Make this the first day of a book
add_day: Add a day
day_kind: Topic of the next day
own_day: My own sections
change_day: Change
binding: Both sides, covers and order
self_checking: Self-checking
secret_help: WELL DONE
auto_help: Up a level after 90% right, and down under 60%. Missed facts come back.
as_mixed: As in the mix
shares: These are shares of the problems, not counts.
for_class: A named sheet for each pupil of
no_class: No class
new_class: New class
edit_class: Pupils and levels
use_header: Fill in the year and class
add_logo: Add a logo
other_logo: Another logo
remove_logo: Remove the logo
bad_logo: That file is not a picture that can be read. Choose a PNG or a JPEG.
continues:
  one: This continues an earlier printing, and repeats none of its problems.
  other: This continues {count} earlier printings, and repeats none of their problems.
has_marks: There are marks, which a section's level can follow.
stop_series: Start afresh
edit_sheet: Edit the sheet
print: Print
print_key: Print the key
other_files: More ▾
length: Each sheet takes {count} pages.
swap: Swap problem {number}
swap_short: Swap
swap_hint: Click a problem to swap it.
undo_swap: Undo swap
cancel: Cancel
close: Close
show_me: Show me
fix: Set it to {value}
removed: 'Removed: {name}'
undo: Undo
find: A name, or the code from a footer
key_of: 'The key: {name}, {date}'
no_such_code: No sheet that was downloaded in this browser has the code {code}.
no_sheets: Every sheet that you change or download is kept here.
printed: Printed {date}
sheet_count:
  one: 1 sheet
  other: '{count} sheets'
marked_count: '{count} marked'
in_series: part {count} of a series
sheet_and_key: Sheet and key
enter_marks: Enter marks
continue: Continue the series
rename: Name
reopen: Open
copy: Copy
copy_of: '{name} (copy)'
delete: Delete
keeping: Your sheets, classes and marks are kept in this browser, and nowhere else. One file can back them all up.
backup: Save a backup
restore: Restore a backup
restored: The backup has been added to what was here.
bad_backup: That file is not a backup, or is damaged. Nothing was changed.
newer_backup: That backup is from a newer version of this program. Nothing was changed.
forget: Forget everything
forget_sure: This removes every sheet, class and mark from this browser, and cannot be undone.
keep: Keep them
forgotten: This browser now holds no sheet, class or mark.
storage_trouble: This browser's storage is full or blocked, so your work will be lost when the page closes.
starting: Starting. This takes a few seconds…
licences: Licences
consent: Classes, printed sheets and marks, with pupils' names, are lost when this page closes, unless you keep them in this browser, where other HTML files that you open on this computer can read them.
consent_yes: Keep them in this browser
consent_no: Not now
pdf_elsewhere: This sheet was not downloaded in this browser. Open its record, its settings or a backup instead of the PDF.
pdf_foreign: This PDF was not made by this program, so it cannot be opened here.
no_classes: Add a class, and each pupil gets a sheet with their name.
class_name: Name of the class
class_number: Class {number}
first_class: My class
replaces: A new list takes the place of the one below.
earlier_list: the earlier list
pupil_count:
  one: 1 pupil
  other: '{count} pupils'
gets_sheet: Gets a sheet
usual_level: The sheet's level
ignore_levels: Ignore the pupils' levels
group: Group {name}
done: Done
marks_for: 'Marks: {name}'
marks_help: Type the numbers of the problems missed and press Enter, or click them. Type 0 for all right, and - for absent.
marked_of: '{count} of {total} marked'
missed: Problems missed
not_marked: Not marked
state:
  ok: All right
  absent: Absent
sheet_number: Sheet {number}
day_number: Day {number}
rows: Rows
copied_for: Copies of this sheet went to
review: Follow-up sheets and report
reviewed: The follow-up sheets, their key and the report have been downloaded.
see_follow_up: See the follow-up sheets
follow_up_of: '{name} - follow-up'
next_by_marks: Next sheets, by these marks
quoted: “{text}”
stated: '{setting}: {value}'
comma: ', '
day:
  title: The day's title
  sheets: Sheets of it
countries:
  us: United States
  england: England
  japan: Japan
  germany: Germany
remedy:
  no_value: Fill it in.
  unprintable: Remove that character.
  unprintable_name: Spell the name without that character.
  unknown_pupil_level: Use a level's name or 1 to 5, or empty that cell.
  which_column: Choose the column below.
  which_sheet: Choose one below.
  bad_ramp: Choose both.
  no_sections: Add a section.
  empty_mix: Give at least one level a number.
  no_files_here: Remove it, or choose it again here.
  facts_not_returned: Untick `same_answers`, or make follow-up sheets from the marks.
  too_many_columns: Choose another layout, or larger paper.
  overflow: 'Ask for {most} problems, allow {needed} pages, or try one of: {ways}.'
  no_names: Choose the column below.
  hidden_rows: Untick any who should get no sheet.
  no_readings: Untick the readings, or choose their column in the class.
  nothing_marked: Enter the marks of at least one sheet.
  unmarked: Choose All right or Absent where that is what you mean.
  unmarked_earlier: Enter their marks under My sheets.
  marks_unreadable: Type the numbers of those missed, as 3 7 12.
  marks_of_others: Choose the class that the marked sheets were made for.
  magic:
    tell_clash: Loosen one of these settings, or choose another level.
  pyramid:
    level_clash: Loosen one of these settings, or choose another level.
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
  collate:
    day: Each day
    pupil: Each pupil
  language:
    en: English
    ja: 日本語
    de: Deutsch
  paper:
    a3: A3
    a4: A4
    a5: A5
    b4: B4 (JIS)
    b5: B5 (JIS)
    letter: Letter
    legal: Legal
  key:
    filled: Filled in
    steps: With steps
    compact: Compact
  order:
    rising: Easy to hard
    shuffled: Shuffled
    ascending: Smallest first
    descending: Largest first
  layout:
    standard: Standard
    large-print: Large print
    compact: Compact
    binder: Binder
    landscape: Landscape
    two-up: Two to a leaf
    timed: Timed
    review: Review
  level:
    auto: By each pupil's marks
mode:
  mix: A mix…
  ramp: Rising daily…
  auto: By each pupil's marks
download:
  sheet: Download the sheet
  key: Download the key
  record: Download the record of these problems
  config: Download the settings
file:
  sheet: '{name}.pdf'
  key: '{name} - answer key.pdf'
  record: '{name} - record.json'
  review: '{name} - follow-up.pdf'
  review_key: '{name} - follow-up answer key.pdf'
  report: '{name} - report.pdf'
  backup: worksheets backup {date}.json
pick:
  sheet: Worksheet
  name: Name
  second_name: Second part of the name
  number: Number
  reading: Reading
  level: Level
  none: None
  order: Order of names
  as_listed: As listed
  given_first: Given name first
  family_first: Family name first
term:
  this: this value
  roster: Class
  groups: Groups
  after: Earlier sheets
  marks: Marks
  sections: Problems
  days: Days
  preset: Ready sheet
  puzzle: Kind of problem
  logo: Logo
  font: Font
  column: Name
  reading: Readings
  header: Year and class
  wrong: Problems missed
  min: Smallest
  max: Largest
  columns: Columns
cause:
  marks_row: '{who}'
