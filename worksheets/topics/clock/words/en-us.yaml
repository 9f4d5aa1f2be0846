title: {read: Telling time}
morning: "{time}\u00a0a.m."
afternoon: "{time}\u00a0p.m."
span: {hours: "{count}\u00a0hr"}
date: "{month}\u00a0{day}"
why: {minute_on: "The long hand points to {number}: count by fives to {fives}."}
