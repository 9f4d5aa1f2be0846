why:
  borrow: "{asked} needs regrouping, so {worked}."
  left_lends: The columns to the left need regrouping. Only {worked} fits.
  left_lends_none: The columns to the left allow no regrouping. Only {worked} fits.
skill:
  fill:
    subtract-no-carry: no regrouping
    subtract-carry: regrouping
    subtract-carry-through: regrouping twice in a row
    subtract-from-the-left: the next column tells whether to regroup
