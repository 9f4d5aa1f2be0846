# Each message is its cause, then its remedy. {setting} is the setting that it is about.
this: this value

# Values
no_value:
  - '`{setting}` has no value'
  - Write a value after the colon, or remove the line.
not_one_value:
  - '`{setting}` takes one value, not a list or a group of settings'
  - Write one value, and check the indent of the lines below it.
not_a_mapping:
  - '`{setting}` needs names with values here'
  - 'Write it like this: {example}'
not_a_number:
  - '`{setting}` needs a number, and "{value}" is none'
  - Write it in digits alone.
not_whole:
  - '`{setting}` needs a whole number, not {value}'
  - Round it to a whole number.
number_too_long:
  - '{value} is too long for a number'
  - Use at most {limit} digits.
out_of_range:
  - '`{setting}` is {value}, and its limits are {low} to {high}'
  - Choose a value within those limits.
comma_in_number:
  - '{value} could be read in two ways'
  - Write a decimal with a point, as {point}, and a list in brackets, as [2, 5].
point_in_number:
  - '{value} could be a decimal or a number of thousands'
  - Write {whole} for the thousands, or drop the last zeros of the decimal.
odd_amount:
  - '{value} cannot be used here'
  - 'Use a whole number or a decimal that is above 0 and has at most {places} places.'
inexact_amount:
  - 'an amount would be {value}, which needs more than {places} decimal places'
  - 'Change a number so that nothing needs rounding.'
answer_too_large:
  - 'the answer would be over {limit}'
  - 'Use smaller numbers.'
too_fine:
  - '{value} has too many digits after its point or in its denominator'
  - 'Use at most four decimal places, or a denominator up to 100.'
comma_in_list:
  - '{value} could be one number or two'
  - 'Write one number without the comma, or a list with a space after each comma: [100, 200].'
comma_in_puzzle:
  - '{value} could be read in more than one way'
  - Write {apart} for separate numbers, {joined} for one, or {point} for a decimal.
comma_in_problem:
  - '{value} is not a number as this sheet writes them'
  - 'Write {point} for a decimal, or put a space after the comma between two numbers.'
point_in_problem:
  - '{value} could be {whole} or {decimal}'
  - 'Write whichever of the two you mean.'
own_problem:
  - 'problem {number} of `given`, "{text}"'
  - ''
reversed_bound:
  - the range {value} runs backwards
  - Write {suggestion}.
text_too_long:
  - '`{setting}` is longer than the limit of {limit} characters'
  - Shorten it.
list_too_long:
  - '`{setting}` has more items than the limit of {limit}'
  - Shorten the list.
unknown_choice:
  - '`{setting}` cannot be "{value}"'
  - 'Choose from: {choices}.'
misspelt_choice:
  - '`{setting}` cannot be "{value}"'
  - 'Did you mean `{suggestion}`? Choose from: {choices}.'
bad_seed:
  - '"{value}" cannot be a seed'
  - Use 1 to 32 letters (a to z), digits or hyphens.
bad_colour:
  - '"{value}" is not a colour'
  - Write it like "#b80d1a", or as red, blue, green or black.
bad_percentages:
  - the percentages of a mix must add up to 100
  - Give every level a percentage, or give every level a count.
empty_mix:
  - this mix asks for no problems
  - 'Give at least one level a count, as in {{easy: 4}}.'
bad_ramp:
  - '`ramp` needs a first and a last level'
  - Write it like easy-hard.
min_over_max:
  - '`min` is {min}, which is more than `max`, {max}'
  - Lower `min` or raise `max`.

# Settings
unknown_key:
  - there is no setting `{setting}` here
  - 'Remove it, or use one of: {choices}.'
misspelt_key:
  - there is no setting `{setting}` here
  - Did you mean `{suggestion}`?
duplicate_key:
  - '`{key}` is also on line {line}'
  - Keep one of the two. If a new section starts here, begin it with `- `.
doubled_key:
  - '`{name}` is set twice, under two spellings'
  - Keep one of the two.
belongs_at_top:
  - '`{setting}` is for the whole sheet, not for one section'
  - Move it to the top of the file, with no indent.
belongs_in_section:
  - '`{setting}` belongs in a section'
  - Put it under `sections:`, indented in line with `puzzle`.
settings_clash:
  - '`{setting}` and `{other}` cannot be used together'
  - Remove one of them.
levels_with_own:
  - 'every problem is typed under `given`, so each level gets the same sheet'
  - 'Add a section without `given` to follow the levels.'
layout_replaced:
  - 'this replaces the whole earlier layout, so these settings are lost: {names}'
  - 'To keep them, put them in a layout file whose `extends` names the new layout, and use that file.'
no_effect_with:
  - '`{setting}` has no effect with `{other}`'
  - Remove one of them.
no_effect_without:
  - '`{setting}` has no effect without one of: {other}'
  - Add that, or remove `{setting}`.
newer_format:
  - this file has format {found}, and this version reads up to format {known}
  - Install a newer version of worksheets.
empty_config:
  - this config is empty
  - Run `worksheets init` for a commented one to start from.
not_a_config:
  - 'this is not a config, which is lines of `name: value`'
  - Run `worksheets init` for one to start from.
no_sections:
  - a config needs `sections`, with at least one section
  - 'Add `sections:` and under it `- puzzle: pyramid`. `worksheets init` writes an example.'
empty_day:
  - 'this day has neither `preset` nor `sections`'
  - 'Add one of them. `worksheets list presets` shows the presets.'
book_in_book:
  - '{value} is a whole book, and cannot be one day'
  - 'Build it alone, or run `worksheets init {value}` and copy its days.'
preset_settings_unused:
  - 'as one day, {value} loses these settings: {names}'
  - 'Set them at the top, where they hold for every day.'
no_puzzle_named:
  - this section does not say which puzzle it has
  - 'Add `puzzle:` with one of: {choices}. If the line belongs to the section above, remove its dash.'
family_lacks_level:
  - '`{family}` has no level {level}'
  - 'Choose from its levels: {levels}.'
task_lacks_level:
  - the task `{task}` has no level {level}
  - Choose from its levels ({levels}), or remove `task` so that the level picks one.

# Problems
no_puzzle:
  - no puzzle was typed
  - Type it in quotes, with `;` between rows and `_` for a blank.
unreadable_question:
  - '"{value}" cannot be read as a problem of `{family}`'
  - 'Type it like one of these: {forms}.'
no_answer:
  - this puzzle has no answer
  - Check its numbers.
several_answers:
  - this puzzle has more than one answer
  - Give one more number.
own_breaks_option:
  - this puzzle does not keep to the section's `{option}`
  - Change the puzzle, or remove `{option}`.
nothing_fits:
  - 'no problem fits these settings together: {settings}'
  - 'Loosen or remove one of: {loosen}.'
none_found:
  - 'a long search found no problem that fits these settings: {settings}'
  - 'Loosen or remove one of: {loosen}.'
nearest_levels:
  - 'some levels cannot be made with these settings, so the nearest is printed: {changes}'
  - To print the levels that were asked for, widen the section's numbers or choose a later grade.
substitute:
  - '{level} for {asked} in section {sections}'
  - ''
substitute_for_pupils:
  - '{level} for {asked} in section {sections} ({names})'
  - ''
nearest_shared_levels:
  - 'some levels have too few answers in common with the easiest, so the nearest that has enough is printed: {changes}'
  - 'To print the levels that were asked for, choose levels that are nearer to each other, or remove `same_answers`.'
no_shared_answers:
  - 'these levels of `{family}` have too few answers in common for `same_answers`'
  - 'Choose other levels or another task, or remove `same_answers`.'
no_short_answer:
  - '`{setting}` needs one short written answer for each problem, and `{family}` has problems without one in the task `{task}` at the level {level}'
  - 'Choose another task or level, ask only for answers in digits if the task has an option for that, or remove `{setting}`.'
secret_is_empty:
  - 'the `secret` has no letters'
  - 'Write a word or a phrase, such as WELL DONE.'
secret_too_long:
  - 'the `secret` needs {needed} problems, one for each letter, and the section has {count}'
  - 'Give it {needed} problems, or shorten the secret.'
secret_needs_answers:
  - 'the `secret` needs {needed} different answers, and these settings give fewer'
  - 'Allow larger numbers or more levels, or choose a secret with fewer different letters.'
secret_clash:
  - 'problems {first} and {second} have the same answer, but would stand for different letters of the `secret`'
  - 'Change one of the two problems, or their order.'
ramp_lacks_levels:
  - this section can make none of the levels of its `ramp`, so it has the nearest, {level}
  - Widen its numbers, or give `ramp` other levels.
ramp_is_flat:
  - this section cannot rise, since it stays {level} and its problems do not differ enough in size
  - Widen its numbers or its `ramp`, or ask for fewer problems.
swap_beyond_sheet:
  - '`swap` names problem {number}, and a sheet has only {count}'
  - Give the numbers that are printed beside the problems.
nothing_to_shuffle:
  - 'no neighbouring sections share an instruction, so `shuffle` mixes none with another'
  - 'Give them the same `instructions`, and no title, example, lines or order of their own.'
swap_own:
  - problem {number} is your own, so `swap` leaves it as it is
  - Change it under `given`.
swap_has_no_other:
  - no other problem fits in place of problem {number}, so `swap` leaves it as it is
  - Allow larger numbers, or ask for fewer problems.
identical_sheets:
  - '{count} of the {total} pupils get the same sheet as another, because so few problems fit'
  - 'For different sheets, allow larger numbers or more levels, or add another section.'
repeats:
  - only {found} different problems fit, so they repeat, evenly
  - For more variety, allow larger numbers or more levels, or ask for fewer.
repeats_one:
  - only one problem fits, so it repeats
  - For more variety, allow larger numbers or more levels, or ask for fewer.
repeats_found:
  - too few different problems were found, so some repeat
  - For more variety, allow larger numbers or more levels, or ask for fewer.

# Limits
too_many_on_sheet:
  - a sheet would have {found} problems, and the limit is {limit}
  - Ask for fewer, and use `sheets` for more sheets.
too_many_sheets:
  - this build would have {found} sheets, and the limit is {limit}
  - Lower `sheets`, or split the class list.
too_many_problems:
  - this build would have {found} problems, and the limit is {limit}
  - Lower `sheets` or `count`.
too_many_pngs:
  - this build has at least {found} pages, and the limit for pictures is {limit}
  - Leave out `--png`, or use `reprint --only` for the sheets that you need.
too_deep:
  - settings are nested deeper than the limit of {limit} levels
  - Remove the extra brackets, indents or layouts that extend one another.
too_many_values:
  - this file has more than the limit of {limit} values, once its aliases are expanded
  - Shorten it, or split it into several configs.

# Pages
overflow:
  - these {found} problems need {needed} pages, and `pages` allows {pages}; {most} would fit
  - 'Ask for {most} problems, set `pages: {needed}`, or try one of: {ways}.'
too_large_for_page:
  - a problem here needs {needed} mm, and the page has room for {room} mm
  - 'Make the problems smaller, or try one of: {ways}.'
larger_paper:
  - 'larger paper'
  - ''
one_to_a_leaf:
  - 'one sheet to a leaf'
  - ''
other_orientation:
  - 'the `landscape` layout'
  - ''
upright_page:
  - 'an upright page'
  - ''
compact_layout:
  - 'the `compact` layout'
  - ''
too_many_columns:
  - '{columns} columns of these problems do not fit across the page; {most} would'
  - 'Set `columns: {most}` or `columns: auto`, or use larger paper.'
no_room:
  - the paper and margins leave only {width} × {height} mm, and a sheet needs 70 × 70
  - Use larger paper or smaller margins.
unprintable:
  - no font has the character {character} ({code})
  - 'Remove it, or name a TrueType font that has it, with `layout: {{font: file.ttf}}`.'
unprintable_name:
  - no font has the character {character} ({code}) in the name {name}
  - 'Spell the name without it, or name a TrueType font that has it, with `layout: {{font: file.ttf}}`.'
layout_loop:
  - the layout {file} extends itself
  - Change `extends` to another layout, such as standard.
bad_font:
  - '{file} is not a TrueType font that may be embedded'
  - Use a .ttf or .ttc file. Fonts with PostScript outlines, as most .otf files are, do not work.
bad_logo:
  - '{file} is not a picture that can be read'
  - Save it as PNG or JPEG.
logo_too_large:
  - '{file} has more than the limit of {limit} megapixels'
  - Save a smaller copy; 600 pixels across is plenty.

# Files
missing_file:
  - there is no file at {file}
  - Check the name. A path starts at the folder of the file that names it, or for a flag at the working folder.
not_a_file:
  - '{file} is not a file'
  - Name a file, not a folder or a device.
unreadable_file:
  - '{file} cannot be read'
  - Close any program that has it open, and check that you may read it.
file_too_large:
  - '{file} is larger than the limit of {limit} MB'
  - Check that it is the right file, or save a smaller one.
no_files_here:
  - '`{setting}` names a file, and the browser page opens no files by name'
  - Remove it, or build this config with `worksheets build`.
unknown_preset:
  - there is no file or preset called "{value}"
  - '`worksheets list presets` shows the presets.'
misspelt_preset:
  - there is no file or preset called "{value}"
  - Did you mean `{suggestion}`? `worksheets list presets` shows them all.
no_configs:
  - the folder {folder} holds no configs
  - A config's name ends in .yaml or .yml. `worksheets init` writes one.
worker_died:
  - the process that was building {config} ended suddenly
  - It may have run out of memory. Build it alone, or with fewer sheets.
unknown_encoding:
  - this file is not text in an encoding that can be recognised
  - Save it as UTF-8 (in Excel, as "CSV UTF-8" or .xlsx).
not_plain_text:
  - this is a formatted document, not plain text
  - 'Save it as plain text (in TextEdit: Format, Make Plain Text).'
control_character:
  - this line holds the invisible character {character}
  - Type the line again.
comment_in_text:
  - 'the text after ` # ` is a comment, and is not printed'
  - 'To print it, put the whole text in quotes. To keep it as a comment, put two spaces before the #.'
bad_line:
  - this line is not laid out as YAML needs
  - 'Write it like this, with the same spaces: `{corrected}`'
bad_yaml:
  - the file cannot be read as YAML from about here
  - 'Write each setting as `name: value`, line up the settings of a section, and close every bracket and quote.'
bad_alias:
  - this alias does not name an earlier group of settings
  - Mark the group with `&name` above, outside this one.
two_documents:
  - a second config begins here, after `---`
  - Remove the `---`, or save each config as its own file.
cannot_write:
  - '{file} cannot be written; nothing was changed'
  - Choose another folder with `--out`, or check that you may write there.
file_in_use:
  - '{file} is open in another program, or is read-only; nothing was changed'
  - Please close it and try again.
out_of_memory:
  - 'this build needs more memory than is free; nothing was changed'
  - 'Ask for fewer sheets at a time, or close other programs.'
cannot_open:
  - '{file} was written, but could not be opened'
  - 'Open it from its folder.'
font_forbids_embedding:
  - 'the licence of {file} does not allow it to be put into a PDF'
  - 'Use another font, such as one under the Open Font License.'
disk_full:
  - the disk is too full to write {file}; nothing was changed
  - Free some space, or choose another disk with `--out`.

# Class lists
bad_roster:
  - this class list cannot be read
  - Save it as .xlsx or CSV, without a password.
roster_too_large:
  - this class list is past the limit of {pupils} pupils, {megabytes} MB unpacked or a million cells
  - Copy just the names into a new file.
spaced_columns:
  - the columns of this class list are split by spaces, which names have too
  - Save it as .xlsx or CSV, or keep only the names.
no_pupils:
  - no pupils were found in this class list
  - Put one name on each row, under a heading such as Name or 氏名.
which_column:
  - 'more than one column of the class list could hold the names: {found}'
  - 'Put the heading Name over that column alone, or choose it in a config: `roster: {{file: class.csv, column: B}}`.'
no_such_column:
  - the class list has no column "{value}"
  - 'Choose from: {found}.'
which_sheet:
  - 'more than one worksheet of the class list could hold the pupils: {found}'
  - 'Choose one by name or number in a config: `roster: {{file: class.xlsx, sheet: 1}}`.'
no_readings:
  - the class list has no readings
  - Add a column headed ふりがな, or remove `reading`.
some_lack_readings:
  - 'these pupils have no reading, so their names are printed: {names}'
  - Fill in their ふりがな.
open_quote:
  - a quotation mark in row {row} of the class list is never closed
  - Close it or remove it.
name_too_long:
  - the name in row {row} of the class list is longer than the limit of {limit} characters
  - Shorten it, or choose the right column with `column`.
unnumbered_rows:
  - 'these rows of the class list have no number, and were kept as pupils: {rows}'
  - Give each pupil a number, and remove rows that are not pupils.
rounded_ids:
  - 'a spreadsheet has rounded the number or id in these rows of the class list, as in 1.23E+11, so it is not used: {rows}'
  - Format that column as text, enter the numbers again, and save the file.
skipped_row:
  - row {row} of the class list looks like a note, not a pupil, and was left out
  - If it is a pupil, fill in the row like the others.
unknown_pupil_level:
  - 'the class list has levels that are neither a level nor a group: {found}'
  - 'Use {choices}, or say what each means in the config: `groups: {example}`. `roster: {{file: class.csv, levels: false}}` ignores the column.'
no_names:
  - 'no column of this class list has names'
  - 'Add a column headed Name. Logins, ids and levels are never printed as names.'
nameless_row:
  - 'row {rows} of the class list has a number or a formula but no name, so it gets no sheet'
  - 'Fill in the name, or mend its formula and save the file again.'
nameless_rows:
  - 'rows {rows} of the class list have a number or a formula but no name, so they get no sheet'
  - 'Fill in the names, or mend their formulas and save the file again.'
skipped_heading:
  - 'row {row} of the class list looks like headings, and was left out'
  - 'If it is a pupil, add a first row with the heading Name.'
hidden_rows:
  - 'these hidden rows of the class list were read as pupils like the others: {rows}'
  - 'To leave a pupil out, delete the row in a copy of the file.'
no_class:
  - 'the class list names no year or class, so the header stays empty'
  - 'Add a column headed Class, or remove `header`.'
roster_read:
  - 'class list: {count} {pupils} from {source}; first {first}, last {last}; rows passed over: {passed}'
  - ''
roster_inline:
  - 'the config'
  - ''
same_names:
  - 'only their order in the class list tells apart the pupils of one name: {names}'
  - Give each a number or an id, so that they keep their own problems when the list changes.
doubtful_history:
  - 'it is not certain whose earlier sheets are whose, so those of all with the name are avoided: {names}'
  - Give each pupil a number or an id that stays the same from list to list.

# Records
damaged_record:
  - 'this record is damaged, or is not a record: {part} is not as it was written'
  - Use the .json file that was written beside the sheet, unedited, or a backup of it.
record_start:
  - its structure
  - ''
record_sheet:
  - sheet {sheet}
  - ''
record_problem:
  - problem {problem} of sheet {sheet}
  - ''
record_changed:
  - this record's problems or pupils are not those that it was written with, so it may not match the printed sheets
  - Compare the code in a sheet's footer, or use a backup of the record.
bad_code:
  - '"{value}" is not the code of a sheet'
  - Type the eight letters and digits that begin its footer, such as K7M2-9QX4.
code_not_found:
  - no record under {folders} has the sheet {code}
  - Check the code, or name the folder that holds the .json files.
only_by_sheet:
  - sheet {number} is for {name}, and the pupil with that number in the register is {other}
  - '`--only` takes the number in the footer. To choose a pupil, give the name.'
no_such_sheet:
  - this record has no sheet or pupil "{value}"
  - Give a number from {first} to {last}, or a code, as in a sheet's footer, or a pupil's full name.

# The browser page
too_many_for_browser:
  - this build would have {found} problems, and a browser has the memory for {limit}
  - Make fewer sheets at a time.
browser_too_old:
  - this browser is too old for this page
  - Open the file in a current version of Chrome, Edge or Firefox.
page_incomplete:
  - this file is incomplete or damaged
  - Download or copy it again.
page_failed:
  - 'this page could not do that ({reason})'
  - Save a backup, close other tabs and open the file again, in a current browser.
program_missing:
  - '`{program}` is needed to build the one-file page, and was not found'
  - Install Node.js 20 or later, which comes with npm, and run this again.
pip_missing:
  - pip is needed to build the one-file page, and this Python has none
  - Run `python -m ensurepip`, and then this again.
download_failed:
  - '{program} could not fetch {package}: {reason}'
  - Check the network, and the registry or proxy that {program} is set to use. What was fetched is kept.
wrong_download:
  - 'the {package} that {program} fetched is not the pinned file: its SHA-256 is {found}'
  - Nothing was built. Check the registry that {program} is set to use.
node_failed:
  - 'Node.js could not run {tool}: {reason}'
  - Check that `node --version` says 20 or later.
cache_unusable:
  - 'the folder {folder} cannot be used for downloads: {reason}'
  - Name another with `--cache`.
ports_busy:
  - ports {first} to {last} are all in use
  - Choose another with `--port`, or stop the program that uses them.
bad_request:
  - the page sent something that the program could not read
  - Reload the page.

# Marks
bad_marks:
  - 'this table of marks cannot be read'
  - 'Save it as .xlsx or CSV, without a password.'
no_marks_table:
  - 'this file has no rows under the headings `wrong` and `sheet` or `name`'
  - 'Fill in the table that `worksheets marks` writes, and keep its headings.'
several_marks_tables:
  - 'more than one worksheet of this file holds marks'
  - 'Save the one that you mean as a file of its own.'
marks_row:
  - 'row {row} ({who})'
  - ''
marks_date:
  - '"{value}" looks like a date, which a spreadsheet makes of entries such as 3-5'
  - 'Type the numbers again with spaces between them, as 3 4 5.'
marks_decimal:
  - '"{value}" may have been taken for a decimal, which loses the 0 of 10 or 20'
  - 'Type the numbers again with a space between them, as 3 10.'
marks_rounded:
  - '"{value}" is a number that a spreadsheet has rounded'
  - Format that column as text, enter the number again, and save the file.
marks_unreadable:
  - '"{value}" is not a list of problems'
  - 'Write the numbers of those missed, as 3 7 12 or 3-5; or ok; or absent.'
marks_beyond_sheet:
  - 'there is no problem {number} on this sheet, which has {count}'
  - 'Write the printed numbers, with spaces between them.'
marks_in_two_cells:
  - 'the cell after `wrong` holds {value}, and its column has no heading'
  - 'Put all the problems missed in one cell, or give that column a heading.'
marks_for_nobody:
  - 'this row has marks, but no sheet and no name'
  - 'Fill in the number from the footer of its sheet, or remove the row.'
marks_no_sheet:
  - 'the record has no sheet or pupil "{value}"'
  - 'Check it against the footer of the sheet, and check that this is the right record.'
marks_which_sheet:
  - 'this could be any of the sheets {numbers}'
  - 'Fill in the column `sheet`, from the footer.'
marks_of_another_record:
  - 'no sheet of this record has the code {code}, so these marks belong to another'
  - '`worksheets find {code}` finds the right record.'
marks_row_torn:
  - 'this row has {value}, but sheet {sheet} has {stored}'
  - 'Mend the row. If only some columns were sorted, undo that and sort whole rows.'
marked_twice:
  - 'sheet {sheet} is marked in row {row} too'
  - 'Keep one row. If several pupils had copies of one sheet, give each row a name.'
nothing_marked:
  - 'no problem has been marked yet'
  - 'Under `wrong`, write the numbers of the problems missed, or ok, or absent, and save the file.'
unmarked:
  - 'sheets that are not marked get no follow-up, and there are {count}: {names}'
  - 'Write ok for a sheet with everything right, and absent for a pupil who was away.'
unmarked_earlier:
  - 'sheets that are not marked do not count, and there are {count}: {names}'
  - 'Write ok for a sheet with everything right, and absent for a pupil who was away.'
wrong_needs_one_sheet:
  - '`--wrong` is for one sheet, and this record has {count}'
  - 'Choose one with `--only`, or fill in the table that `worksheets marks` writes.'
marks_without_record:
  - 'it is not clear which record under `after` these marks belong to'
  - 'List one table for each record, in the same order, or keep the column `code`.'
marks_need_records:
  - '`marks` needs the records of the sheets that were marked'
  - 'List them under `after`.'
facts_not_returned:
  - 'missed facts do not come back, because `same_answers` gives every pupil the same answers'
  - 'Remove `same_answers`, or use `worksheets review` for the missed facts.'
marks_of_others:
  - "none of these marks is for a pupil of this build, so nobody's level follows them"
  - "Use the class list that the marked sheets were made with."
