name: Time
summary: Read a clock, draw its hands, work out elapsed time, and use a calendar.
title: {read: Telling the time, draw: Draw the hands, elapsed: "How long? What time?", calendar: Using a calendar}
task:
  read: What time is it? Write it in the box.
  draw: Draw the short hand and the long hand.
  elapsed: Write the time, or how many minutes. You can draw jumps on the time line.
  calendar: Use the calendar. Circle the day, or write the date.
read_in_words: What time is it? Write it in words.
time: "{hour}:{mm}"
whole_hour: "{hour}:00"
morning: "{time}\u00a0am"
afternoon: "{time}\u00a0pm"
minutes: {one: 1 minute, other: "{count} minutes"}
span: {hours: "{count}\u00a0h", minutes: "{count}\u00a0min", both: "{hours} {minutes}", unit: min}
also: or {time}
date: "{day}\u00a0{month}"
mark: {time: "{hour}:{mm}", hour: "{hour}:00"}
day_alone: "{day}"
month_and_year: "{month} {year}"
ask:
  later: "{span} after {start}"
  earlier: "{span} before {start}"
  how_long: from {start} to {end}
  weekday: What day of the week is {date}?
  days_later: {one: "What day is 1 day after {date}?", other: "What day is {count} days after {date}?"}
  date: What is the date of the {nth} {weekday}?
why:
  twelve_hours: On a clock, hour {told} is {hour}.
  hour_on: The short hand points to {hour}.
  hour_between: The short hand is past {hour}, but not yet at {next}.
  minute_top: The long hand points to 12.
  minute_on: "The long hand points to {number}: count in fives to {fives}."
  minute_past: "The long hand is past {number}: {fives} + {ones} = {minutes}."
  one_jump: One jump of {span}.
  jumps: Stop at the whole hour on the way.
  column: Day {day} stands under {weekday}.
  nth: "Go down its column: {dates}."
  days: Count on {days}.
  weeks: "{later} days are whole weeks, so it is the same day."
  weeks_and_days: After {weeks} days it is the same day. Count on {days} more.
spoken:
  at_0: "{hour} o’clock"
  at_5: "5 past {hour}"
  at_10: "10 past {hour}"
  at_15: "quarter past {hour}"
  at_20: "20 past {hour}"
  at_25: "25 past {hour}"
  at_30: "half past {hour}"
  at_35: "25 to {next}"
  at_40: "20 to {next}"
  at_45: "quarter to {next}"
  at_50: "10 to {next}"
  at_55: "5 to {next}"
  past: "{past} past {hour}"
  to: "{to} to {next}"
month:
  1: "January"
  2: "February"
  3: "March"
  4: "April"
  5: "May"
  6: "June"
  7: "July"
  8: "August"
  9: "September"
  10: "October"
  11: "November"
  12: "December"
value:
  monday: "Monday"
  tuesday: "Tuesday"
  wednesday: "Wednesday"
  thursday: "Thursday"
  friday: "Friday"
  saturday: "Saturday"
  sunday: "Sunday"
short_day: {monday: Mon, tuesday: Tue, wednesday: Wed, thursday: Thu, friday: Fri, saturday: Sat, sunday: Sun}
nth: {1: first, 2: second, 3: third, 4: fourth, 5: fifth}
skill:
  read: &hands
    whole-hour: "whole hours"
    half-hour: "half past"
    quarter-past: "quarter past"
    five-minutes: "five minutes"
    single-minutes: "single minutes"
    just-past-the-hour: "just past the hour"
    hour-hand-near-next-hour: "hour hand near the next hour"
    24-hour-clock: "24-hour clock"
  draw: *hands
  elapsed:
    later-whole-hours: "later, whole hours"
    later-within-the-hour: "later, within the hour"
    later-past-the-hour: "later, past the hour"
    later-over-an-hour: "later, over an hour"
    later-past-twelve: "later, past 12 o’clock"
    earlier-whole-hours: "earlier, whole hours"
    earlier-within-the-hour: "earlier, within the hour"
    earlier-past-the-hour: "earlier, past the hour"
    earlier-over-an-hour: "earlier, over an hour"
    earlier-past-twelve: "earlier, past 12 o’clock"
    how-long-whole-hours: "how long, whole hours"
    how-long-within-the-hour: "how long, within the hour"
    how-long-past-the-hour: "how long, past the hour"
    how-long-over-an-hour: "how long, over an hour"
    how-long-past-twelve: "how long, past 12 o’clock"
  calendar:
    weekday: "day of the week"
    nth-weekday: "counting weeks"
    days-later: "days later"
    into-next-month: "into the next month"
task_name: {read: Read a clock, draw: Draw the hands, elapsed: Elapsed time, calendar: Calendar}
level_help:
  starter: whole hours; the weekday of a date
  easy: half hours; a span within the hour; the date of a weekday
  medium: five minutes; a span past the hour; some days later
  hard: single minutes; a span over an hour; into the next month
  expert: drawing a 24-hour time; a span past noon or midnight
option: {step: Steps of minutes, words: Times in words, dial: Dial}
choice:
  dial: {numbers: numbers, minutes: with minutes, roman: Roman numerals, bare: no numbers}
message:
  not_a_time:
    - '"{value}" is not a time of day'
    - Write it like 9:05, from 0:00 to 23:59.
  odd_span:
    - this problem needs either a span or a second time, from 1 minute to under 24 hours away
    - Type it like `9:40 + 35 min = _` or `9:40 to 11:05 = _ min`.
  which_half:
    - "{until} could be in the afternoon or the next morning"
    - For the afternoon, write {later}.
  use_24_hours:
    - a typed time has no am or pm
    - Write it by the 24-hour clock, as 13:15.
  odd_date:
    - a calendar problem has either `day`, or `weekday` and `nth`
    - Type it like `year=2027 month=5 day=14 later=10` or `year=2027 month=5 weekday=tuesday nth=2`.
  no_such_date:
    - this month has only {length} days
    - Lower `day` or `nth`.
