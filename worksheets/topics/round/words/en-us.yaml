place:
  "-3": to the nearest thousandth
  "-2": to the nearest hundredth
  "-1": to the nearest tenth
  "0": to the nearest whole number
  "1": to the nearest ten
  "2": to the nearest hundred
  "3": to the nearest thousand
  "4": to the nearest ten thousand
  "5": to the nearest hundred thousand
  "6": to the nearest million
  "7": to the nearest ten million
  "8": to the nearest hundred million
  "9": to the nearest billion
  "10": to the nearest ten billion
  "11": to the nearest hundred billion
first_digits: round each to its greatest place
leading: {one: to its greatest place, other: "to its first {count} digits"}
task: {estimate: Round both numbers. Then find the estimate.}
