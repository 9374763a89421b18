"""PDF, by PDFium: where each line of text stands on its page. `typeset.py` makes prose of the lines."""

import ctypes
import math
import re
import zlib
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from itertools import pairwise
from threading import Lock
from typing import NamedTuple

import pypdfium2
from pypdfium2 import raw

from nutgraf.documents import Document
from nutgraf.errors import InputError
from nutgraf.reading import limits
from nutgraf.reading.assembly import assemble
from nutgraf.reading.pages import Line
from nutgraf.reading.passages import raised
from nutgraf.reading.speakers import with_speakers
from nutgraf.reading.typeset import passages

# PDFium gives a hyphen at the end of a line as \x02, with no space after it.
_WORD = re.compile(r"[^\s\x00\x02\ufffe]+[\x02\ufffe]?")
_STREAM = re.compile(rb"stream(?<!endstream)\r?\n")
_PDFIUM = Lock()  # it is not thread-safe, even across documents


class _Word(NamedTuple):
    text: str
    left: float
    right: float
    baseline: float
    size: float
    angle: int
    first: int  # the index of its first character on the page


def parse(data: bytes, name: str) -> list[Document]:
    """Read a PDF that has a text layer."""
    _check_streams(data)
    try:
        with _PDFIUM, pypdfium2.PdfDocument(data) as file:
            pages = list(_pages(file))
    except pypdfium2.PdfiumError as error:
        is_locked = error.err_code in (raw.FPDF_ERR_PASSWORD, raw.FPDF_ERR_SECURITY)
        raise InputError(
            "an encrypted PDF that needs a password" if is_locked else "a damaged PDF"
        ) from error
    if not any(pages):
        raise InputError("no text: the PDF may be a scan, which needs OCR first")
    return [assemble(name, with_speakers(passages(pages)))]


def _check_streams(data: bytes) -> None:
    """PDFium would unpack a gigabyte for a page. Images are passed over, as it never opens them for text."""
    for start, end in pairwise([*(found.end() for found in _STREAM.finditer(data)), len(data)]):
        if re.search(rb"/Subtype ?/Image", data[max(start - 400, 0) : start].rpartition(b" obj")[2]):
            continue
        inflater, packed, size = zlib.decompressobj(), data[start:end], 0
        with suppress(zlib.error):
            while packed and not inflater.eof:
                size += len(inflater.decompress(packed, 10 * limits.MB))
                limits.check(size, limits.FILE_BYTES, "bytes in a part of a PDF, once unpacked")
                packed = inflater.unconsumed_tail


def _pages(file: pypdfium2.PdfDocument) -> Iterator[list[Line]]:
    limits.check(len(file), limits.PDF_PAGES, "pages")
    characters = 0
    for number, page in enumerate(file, 1):
        text = page.get_textpage()
        limits.check(
            characters := characters + text.count_chars(), limits.PDF_CHARACTERS, "characters in a PDF"
        )
        words = list(_words(text.raw, text.count_chars()))
        # What runs across the page's own direction is a watermark or a stamp in the margin.
        angle = Counter(word.angle for word in words).most_common(1)[0][0] if words else 0
        yield [_line(run, text.raw, number) for run in _runs([word for word in words if word.angle == angle])]
        page.close()


def _words(page: object, count: int) -> Iterator[_Word]:
    """The words in the order that they were drawn, measured along the direction of their text."""
    text = "".join(chr(min(raw.FPDFText_GetUnicode(page, index), 0x10FFFF)) for index in range(count))
    x, y, matrix, box = ctypes.c_double(), ctypes.c_double(), raw.FS_MATRIX(), raw.FS_RECTF()
    for match in _WORD.finditer(text):
        first, last = match.start(), match.end() - 1
        raw.FPDFText_GetCharOrigin(page, first, x, y)
        raw.FPDFText_GetLooseCharBox(page, last, box)
        size = _size(page, first, matrix)
        turn = math.atan2(matrix.b, matrix.a)
        cos, sin = math.cos(turn), math.sin(turn)
        start = x.value * cos + y.value * sin
        end = max(box.left * cos, box.right * cos) + max(box.top * sin, box.bottom * sin)
        word = match[0].replace("\x02", "-").replace("\ufffe", "-")
        if word[-1].isdigit():
            small = 0
            while small < min(3, len(word) - 1) and _is_raised(page, last - small, size, y.value):
                small += 1
            word = word[:-small] + raised(word[-small:], word[:-small]) if small else word
        if math.isfinite(start + end + size):
            baseline = y.value * cos - x.value * sin
            yield _Word(word, min(start, end), max(start, end), baseline, size, round(turn * 4), first)


def _size(page: object, index: int, matrix: raw.FS_MATRIX) -> float:
    raw.FPDFText_GetMatrix(page, index, matrix)
    return abs(float(raw.FPDFText_GetFontSize(page, index))) * math.hypot(matrix.c, matrix.d)


def _is_raised(page: object, index: int, size: float, baseline: float) -> bool:
    x, y = ctypes.c_double(), ctypes.c_double()
    raw.FPDFText_GetCharOrigin(page, index, x, y)
    return y.value > baseline + size * 0.15 and _size(page, index, raw.FS_MATRIX()) < size * 0.9


def _runs(words: list[_Word]) -> Iterator[list[_Word]]:
    """Words that share a baseline, cut at gaps too wide for a space: those part columns and cells."""
    run: list[_Word] = []
    for word in words:
        if run:
            before, size = run[-1], max(word.size, run[-1].size)
            gap = max(word.left - before.right, before.left - word.right)
            is_marker = (
                len(run) == 1 and len(before.text) <= 5 and not before.text.isalpha() and gap < size * 3.5
            )
            if abs(word.baseline - before.baseline) > size * 0.6 or (gap > size * 1.5 and not is_marker):
                yield run
                run = []
            elif word.baseline > before.baseline + size * 0.15 and word.size < before.size * 0.9:
                run[-1] = before._replace(text=before.text + raised(word.text, before.text), right=word.right)
                continue
        run.append(word)
    if run:
        yield run


def _line(words: list[_Word], page: object, number: int) -> Line:
    typical = sorted(words, key=lambda word: word.size)[len(words) // 2]
    fonts = [_font(page, word.first) for word in (words[0], words[len(words) // 2], words[-1])]
    # PDFium gives a character beyond U+FFFF as two surrogates.
    text = " ".join(word.text for word in words).encode("utf-16", "surrogatepass").decode("utf-16", "ignore")
    return Line(
        text=text,
        page=number,
        left=min(word.left for word in words),
        right=max(word.right for word in words),
        baseline=typical.baseline,
        size=round(typical.size * 2) / 2 or 0.5,
        is_note=words[0].size < typical.size * 0.9 and words[0].text[0] in "0123456789*†‡",
        bold=all(re.search(r"bold|black|heavy|cmbx|-medi\b", font) for font in fonts),
        typewriter=all(re.search(r"mono|courier|consol|cmtt|sftt|menlo", font) for font in fonts),
    )


def _font(page: object, index: int) -> str:
    name = ctypes.create_string_buffer(128)
    raw.FPDFText_GetFontInfo(page, index, name, len(name), None)
    return name.value.decode("latin-1").lower()
