title:
  bonds: Ways to make {total}
round_to:
  places_1: Round each quotient to the nearest tenth.
  places_2: Round each quotient to the nearest hundredth.
  places_3: Round each quotient to the nearest thousandth.
slip:
  not-shifted: A partial product was not shifted.
  neighbouring-fact: A neighboring table fact was used.
