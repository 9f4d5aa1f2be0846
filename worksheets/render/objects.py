"""A PDF's numbered objects, and the file that holds them.

Reportlab's document class takes several times as long over a large build as this, which only counts bytes.
"""

import re
import zlib
from hashlib import sha256
from itertools import accumulate

_HEADER = b"%PDF-1.7\n%\xe2\xe3\xcf\xd3\n"  # the comment tells programs that the file is not text


def stream(data: bytes, entries: str = "") -> bytes:
    # A page is a few kilobytes, and setting up zlib's usual tables takes longer than compressing it.
    packer = zlib.compressobj(level=1, wbits=13, memLevel=5)
    packed = packer.compress(data) + packer.flush()
    head = f"<< {entries}/Filter /FlateDecode /Length {len(packed)} >>"
    return b"%b\nstream\n%b\nendstream" % (head.encode(), packed)


def text(value: str) -> str:
    return f"<FEFF{value.encode('utf-16-be', 'replace').hex()}>"


def name(word: bytes) -> str:
    return "/" + re.sub(rb"[^A-Za-z0-9+-]", lambda found: b"#%02X" % found[0][0], word).decode()


class Objects:
    """Each is known by its number, and they are numbered in the order that they are added."""

    def __init__(self) -> None:
        self._spelt: list[bytes] = []

    @property
    def next_number(self) -> int:
        return len(self._spelt) + 1

    def add(self, spelt: str | bytes) -> int:
        number = len(self._spelt) + 1
        data = spelt if isinstance(spelt, bytes) else spelt.encode("ascii")
        self._spelt.append(b"%d 0 obj\n%b\nendobj\n" % (number, data))
        return number

    def file(self, catalog: int, info: int) -> bytes:
        *starts, end = accumulate(map(len, self._spelt), initial=len(_HEADER))
        size, identity = self.next_number, sha256(self._spelt[info - 1] + b"%d" % end).hexdigest()[:32]
        table = "".join([f"{start:010} 00000 n \n" for start in starts])
        trailer = f"<< /Size {size} /Root {catalog} 0 R /Info {info} 0 R /ID [<{identity}> <{identity}>] >>"
        ending = f"xref\n0 {size}\n0000000000 65535 f \n{table}trailer\n{trailer}\nstartxref\n{end}\n%%EOF\n"
        return b"".join([_HEADER, *self._spelt, ending.encode()])
