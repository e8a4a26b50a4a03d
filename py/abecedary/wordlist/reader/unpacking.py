"""Unpacks gzip, and turns away what is too big or is not text."""

import re
import zlib

from abecedary.errors import InputError
from abecedary.steps import Steps

MOST_BYTES = 50_000_000

_GZIP = b"\x1f\x8b"
_BYTES_A_STEP = 1 << 20
_PACKED_BYTES_A_STEP = 1 << 16

_PICTURE = "a picture; type or paste its words, or choose a text file"
_WORKBOOK = "a spreadsheet workbook; save the sheet as CSV, or copy the column of words and paste it"
_DOCUMENT = "a word-processor document; save it as plain text, or copy its words and paste them"
_ARCHIVE = "an archive; unpack it and choose the list inside"
_KINDS = (
    (rb"\x89PNG|\xff\xd8\xff|GIF8[79]a|BM....\0\0\0\0|II\*\0|MM\0\*|RIFF....WEBP|....ftyp(hei|mif|avif)", _PICTURE),
    (rb"%PDF-", "a PDF; copy its words and paste them, or save them as a text file"),
    (rb"PK\x03\x04.*(xl/|opendocument\.spreadsheet|Index/Tables/)", _WORKBOOK),
    (rb"PK\x03\x04.*(word/|opendocument\.text)|\{\\rtf", _DOCUMENT),
    (rb"\xd0\xcf\x11\xe0", "an Excel workbook or a Word document; save it as CSV or as plain text"),
    (rb"PK\x03\x04|PK\x05\x06|BZh\d1AY|\xfd7zXZ|7z\xbc\xaf|Rar!\x1a|\x28\xb5\x2f\xfd|.{257}ustar(\0|  \0)", _ARCHIVE),
    (rb"SQLite format 3\0", "a database; export the words as CSV"),
    (
        rb"(?i)(\xef\xbb\xbf)?\s*<(!doctype|\?xml|html[ >]|svg[ >]|table[ >])",
        "a web page or XML; copy its words and paste them, or save them as a text file",
    ),
)


def unpack(content: bytes) -> Steps[bytes]:
    _refuse_over_limit(len(content))
    if content.startswith(_GZIP):
        content = yield from _gunzip(content)
    ends = content[:8192] + content[-8192:]  # a zip file lists its parts at the end
    for signature, kind in _KINDS:
        if re.match(signature, ends, re.DOTALL):
            raise InputError(f"That is {kind}.")
    return content


def _refuse_over_limit(size: int) -> None:
    if size > MOST_BYTES:
        raise InputError(f"That holds over {MOST_BYTES // 10**6} MB, which is more than a word list may.")


def _gunzip(packed: bytes) -> Steps[bytes]:
    unpacked = bytearray()
    member = zlib.decompressobj(wbits=31)
    for start in range(0, len(packed), _PACKED_BYTES_A_STEP):
        pending = packed[start : start + _PACKED_BYTES_A_STEP]
        while pending := pending.lstrip(b"\0") if member.eof else pending:  # members may follow, or padding
            if member.eof:
                member = zlib.decompressobj(wbits=31)
            try:
                unpacked += member.decompress(pending, _BYTES_A_STEP)
            except zlib.error:
                raise InputError("That gzip file is damaged; fetch it again.") from None
            _refuse_over_limit(len(unpacked))
            pending = member.unused_data if member.eof else member.unconsumed_tail
            yield {"note": "Unpacking"}
    if not member.eof:
        raise InputError("That gzip file is cut short; fetch it again.")
    return bytes(unpacked)
