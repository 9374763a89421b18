"""Mail (.eml, and mbox with a document for each message), and web pages saved as MIME."""

import re
from email import message_from_bytes
from email.errors import MessageError
from email.header import decode_header
from email.message import Message
from email.utils import parseaddr, parsedate_to_datetime

from nutgraf.dates import Moment, find_date
from nutgraf.documents import Document
from nutgraf.errors import InputError
from nutgraf.files import decode
from nutgraf.reading import letters, limits, plain
from nutgraf.reading.assembly import assemble, numbered
from nutgraf.reading.passages import Passage

_SEPARATOR = re.compile(rb"^From \S++ [^\n]*?\d\d:\d\d[^\n]*+\n(?=[\w-]++:)", re.MULTILINE)
_HEADER = re.compile(rb"^content-(?:type|disposition):.*+(?:\n[ \t].*+)*+", re.MULTILINE | re.IGNORECASE)
_PREFIXES = re.compile(r"(?:(?:re|fwd?|aw|wg|tr|sv): *+)*+", re.IGNORECASE)
_FORWARDED = re.compile(r"(?:fwd?|wg|tr):", re.IGNORECASE)
_QUOTED_HTML = (
    "//blockquote[@type='cite' or contains(@class, 'gmail_quote')] | //*[contains(@class, '_signature')]"
)
_LONGEST_HEADER = 2000


def parse(data: bytes, name: str) -> list[Document]:
    """Read one message, or a mailbox of them."""
    # Padding at a line's end, which servers may add, would spoil a soft line break or an encoding's name.
    data = b"\n".join(line.rstrip() for line in data.removeprefix(b"\xef\xbb\xbf").lstrip().splitlines())
    limits.check(
        max(map(len, _HEADER.findall(data)), default=0), limits.MAIL_HEADER, "bytes in a mail header"
    )
    parts = _SEPARATOR.split(data)[1:] if _SEPARATOR.match(data) else []
    messages = [re.sub(rb"\n>(>*From )", rb"\n\1", part) for part in parts] or [data]
    limits.check(len(messages), limits.ROWS, "messages")
    names = numbered(name, len(messages))
    return [_document(message_from_bytes(raw), name) for raw, name in zip(messages, names, strict=True)]


def _document(message: Message, name: str) -> Document:
    if message.get_content_subtype() in ("encrypted", "pkcs7-mime", "x-pkcs7-mime"):
        return assemble(name, [])
    text, markup = _body(message, "plain"), _body(message, "html")
    if markup and not text and "@" not in _header(message, "From"):
        from nutgraf.reading import web

        return web.parse(markup, name)[0]
    subject = _header(message, "Subject")
    is_forward = bool(_FORWARDED.match(subject))
    found = []
    for sender, words in letters.own_words(text or _as_text(markup, is_forward), is_forward):
        speaker = _person(sender or _header(message, "From"))
        found += [passage._replace(speaker=passage.speaker or speaker) for passage in plain.unnumbered(words)]
    return assemble(name, found, _PREFIXES.sub("", subject, count=1), _sent(message))


def _body(message: Message, subtype: str) -> str:
    """The text of the first part of a type that is not an attachment."""
    if message.get_content_disposition() == "attachment":
        return ""
    if message.get_content_maintype() == "multipart" and message.is_multipart():
        parts = [part for part in message.get_payload() if isinstance(part, Message)]
        return next(filter(None, (_body(part, subtype) for part in parts)), "")
    payload = message.get_payload(decode=True)
    if message.get_content_type() != f"text/{subtype}" or not isinstance(payload, bytes):
        return ""
    return _decoded(payload, message.get_content_charset()).replace("\r\n", "\n").strip()


def _decoded(data: bytes, charset: str | None) -> str:
    # Mail that says Latin-1 is Windows-1252, and mail that says nothing, or is wrong, is left to detection.
    try:
        return data.decode("cp1252" if charset == "iso-8859-1" else charset or "ascii")
    except (LookupError, ValueError):
        try:
            return decode(data)
        except InputError:
            return ""


def _as_text(markup: str, keep_quoted: bool) -> str:
    if not markup:
        return ""
    from nutgraf.reading import elements

    root = elements.parse_tree(markup)
    for quoted in () if keep_quoted else root.xpath(_QUOTED_HTML):
        quoted.clear(keep_tail=True)
    elements.prune(root)
    shown: list[Passage] = elements.passages(root)
    return "\n\n".join(passage.label + passage.text for passage in shown if passage.kind != "other")


def _header(message: Message, name: str) -> str:
    value = message.get(name, "")
    try:
        parts = decode_header(
            re.sub(r"\s+", " ", value[:_LONGEST_HEADER]) if isinstance(value, str) else value
        )
    except (MessageError, ValueError):
        return ""
    text = "".join(part if isinstance(part, str) else _decoded(part, charset) for part, charset in parts)
    return text[:_LONGEST_HEADER].strip()


def _person(sender: str) -> str:
    name = re.split(r"[<\[]", sender)[0].strip(" \"'")
    if name and "@" not in name:
        return name
    return next(filter(None, parseaddr(sender)), "")


def _sent(message: Message) -> Moment | None:
    written = _header(message, "Date") or _header(message, "Sent")
    if written.upper().endswith(("AM", "PM")):  # as Outlook saves it; `email` would drop the PM
        return find_date(written)
    try:
        moment = parsedate_to_datetime(written)
    except (ValueError, OverflowError):
        return find_date(written)
    return Moment(moment.date(), moment.time())
