"""The yardstick: reportlab drawing pages of eight four-row pyramids, with a call for each box and number.

It reads no config, checks nothing and keeps no record. Usage: python baseline.py FONT SHEETS FOLDER
"""

import random
import sys
from itertools import pairwise

from reportlab.pdfbase import pdfmetrics, ttfonts
from reportlab.pdfgen import canvas


def random_rows():
    row = [random.randint(1, 12) for _ in range(4)]
    while row:
        yield row
        row = [left + right for left, right in pairwise(row)]


def draw(pdf, position, rows, is_key):
    down, across = divmod(position, 2)
    x, y = 55 + 275 * across, 600 - 180 * down
    pdf.drawString(x, y + 115, f"({position + 1})")
    for height, row in enumerate(rows):
        for step, number in enumerate(row):
            left, foot = x + 51 * (step + height / 2), y + 34 * height
            pdf.rect(left, foot, 51, 34)
            if is_key or height == 0:
                pdf.drawCentredString(left + 25.5, foot + 11, str(number))


if __name__ == "__main__":
    font, count, folder = sys.argv[1:]
    pdfmetrics.registerFont(ttfonts.TTFont("Body", font))
    sheets = [[list(random_rows()) for _ in range(8)] for _ in range(int(count))]
    for name in ("sheets", "keys"):
        pdf = canvas.Canvas(f"{folder}/{name}.pdf", initialFontName="Body")
        for sheet in sheets:
            pdf.setFont("Body", 18)
            pdf.drawString(40, 795, "Number pyramids")
            pdf.drawString(330, 795, "Name " + "_" * 14)
            for position, rows in enumerate(sheet):
                draw(pdf, position, rows, name == "keys")
            pdf.showPage()
        pdf.save()
