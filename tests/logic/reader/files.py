"""One list of words, in the many ways that people keep it."""

import io
import unicodedata
from itertools import cycle

import openpyxl

from abecedary.api import reading
from abecedary.steps import finish
from abecedary.wordlist import stored

WORDS = ["badge", "crème", "dwarf", "glyph", "jumbo", "knoll", "quilt", "soufflé", "vex", "zinc"]
RUSSIAN = ["ёлка", "жук", "корова", "подъезд", "солнце", "чайник", "щенок"]
NATIVE = {
    "en": WORDS,
    "es": ["árbol", "canción", "niño", "país", "pingüino", "sol"],
    "fr": ["château", "école", "garçon", "naïf", "père", "sûr"],
    "de": ["bär", "haus", "schön", "straße", "übung"],
    "ru": RUSSIAN,
    "tr": ["ağaç", "çiçek", "ılık", "iğne", "kuş", "üzüm"],
    "el": ["άνθρωπος", "θάλασσα", "νερό", "ουρανός", "σπίτι", "ψωμί"],
}
UNICODE = ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "utf-32-le", "utf-32-be"]
USES = [5200, 310, 1400, 45, 260, 38, 190, 12, 77, 900]


def lines(form, words=WORDS, end="\n"):
    """w is the word, W in capitals, T capitalised; n is its row and c its count."""
    rows = enumerate(zip(words, cycle(USES), strict=False), 1)
    return "".join(form.format(w=w, W=w.upper(), T=w.title(), n=n, c=c) + end for n, (w, c) in rows)


def workbook(**sheets):
    book, file = openpyxl.Workbook(write_only=True), io.BytesIO()
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append(row)
    book.save(file)
    return file.getvalue()


def decomposed(text):
    return unicodedata.normalize("NFD", text)


class Read:
    def __init__(self, content, **options):
        result = finish(reading.read(content.encode() if isinstance(content, str) else content, **options))
        self.summary = result["summary"]
        self.commonness = stored.parse(result["stored"])
        self.words = list(self.commonness)
        self.skipped = {skipped["reason"]: skipped["count"] for skipped in self.summary["skipped"]}
        self.fixes = [(fix["option"], fix["value"]) for doubt in self.summary["doubts"] for fix in doubt["fixes"]]
