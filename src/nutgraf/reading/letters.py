"""What the sender of a message wrote: no greeting, quoted reply, sign-off or signature."""

import re
from collections.abc import Iterator

from nutgraf.blocks import ends_sentence

_FIELD = (
    r"\*?(?:From|Sent|Date|To|Cc|Subject|Reply-To|Importance|Von|Gesendet|An|Betreff|De|Envoyé|À|Objet) ?:"
)
# The header of an earlier message, which runs from there to the end.
_EARLIER = re.compile(
    r"^(?:-{2,}+ ?(?:Original|Forwarded) message ?-{2,}+|Begin forwarded message:)\s*+"
    r"|^(?:_{10,}+\s*+)?(?=\*?(?:From|Von|De) ?:.*+\n\n?\*?(?:Sent|Date|To|Subject|Gesendet|Envoyé) ?:)",
    re.MULTILINE | re.IGNORECASE,
)
_HEADER = re.compile(rf"(?:{_FIELD}.*+\n*+)*+")
_SENDER = re.compile(r"^\*?(?:From|Von|De) ?:\*? *+(.*)", re.MULTILINE)
_ATTRIBUTION = re.compile(
    r"^(?:(?:On|Le|El) (?=.{0,60}\d)(?:.{0,200}+\n)??.{0,200}?(?:wrote|a écrit|escribió) ?:"
    r"|(?:Am|Op) .{0,100} (?:schrieb|schreef) .{0,100}:|.{1,150} (?:wrote|writes):(?=\s*+>)) *+$",
    re.MULTILINE,
)
_SIGNATURE = re.compile(r"^(?:-- ?|_{20,}+|Sent from my .{0,40}|Get Outlook for .{0,80})$", re.MULTILINE)
_GREETING = re.compile(
    r"\s*+(?:(?i:hi|hello|hey|dear|good (?:morning|afternoon|evening)|greetings|hallo|liebe\w?|bonjour|hola)"
    r"\b(?:[ ,]++[\w.'’-]++){0,5}+[,:!.]?|[\w'’-]++(?: [\w'’-]++)?,) *+\n"
    r"|(?:Hi|Hello|Dear)(?: \w++){0,2}+[,!] ++(?=[A-Z])"
)
_SIGN_OFF = re.compile(
    r"^(?:(?:(?:with )?(?:best|kind|kindest|warm|warmest|many) )?(?:regards|wishes|thanks)"
    r"|best|all the best|cheers|thank you|thanks(?: again| in advance| and regards)|talk soon"
    r"|(?:yours )?(?:sincerely|faithfully|truly)|yours"
    r"|(?:mit freundlichen|viele|beste) grü(?:ß|ss)en?|cordialement|saludos)[,.!]?(?:, ?\w++)? *+$",
    re.MULTILINE | re.IGNORECASE,
)


def own_words(body: str, is_forward: bool) -> Iterator[tuple[str | None, str]]:
    """The sender's text, under None; then, in a forward, each earlier message under its own sender."""
    body = body.replace("\r", "\n")
    first, *earlier = _EARLIER.split(body + "\n")
    yield None, _trimmed(first)
    for part in earlier if is_forward else ():
        part = re.sub(r"(?m)^> ?", "", part) if part.startswith(">") else part
        header = _HEADER.match(part)
        if header and (sender := _SENDER.search(header[0])):
            yield sender[1], _trimmed(part[header.end() :])


def _trimmed(text: str) -> str:
    # Quoted lines go, and the answers between them stay. With no marks, all below "X wrote:" is quoted.
    parts = _ATTRIBUTION.split(text)
    unmarked = next((at for at, part in enumerate(parts) if at and not part.lstrip().startswith(">")), None)
    text = re.sub(r"(?m)^[ \t]*+>.*", "", "".join(parts[:unmarked]))
    text = _SIGNATURE.split(text, maxsplit=1)[0].strip() + "\n"
    if greeting := _GREETING.match(text):
        rest = text[greeting.end() :]
        text = text if rest[:1].islower() else rest
    for sign_off in list(_SIGN_OFF.finditer(text))[-3:]:
        below = text[sign_off.end() :].strip()
        if not _is_sentence(below.partition("\n\n")[0]):
            postscript = re.search(r"(?m)^P\.?S\b", below)
            return text[: sign_off.start()] + (below[postscript.start() :] if postscript else "")
    body, _, last = text.strip().rpartition("\n\n")
    is_name = body and len(last.partition("\n")[0].split()) <= 3 and not ends_sentence(last)
    return body if is_name and not body.endswith(":") and not re.match(r"[-*•\d] ?\W", last) else text


def _is_sentence(text: str) -> bool:
    return len(text.partition("\n")[0].split()) > 5 and ends_sentence(text)
