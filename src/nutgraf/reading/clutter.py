"""What stands in a document without being part of what it says: notices, captions, contents, references."""

import re

from nutgraf.blocks import ends_sentence

_LONGEST_NOTICE = 700
# Each is the whole business of a short paragraph, so it is tied to the paragraph's start or end.
_OPENING = re.compile(
    r"""[(\[]?(?:
      (?:copyright\s|©|\(c\)\s)\s?(?:©\s?|\(c\)\s)?(?:19|20)\d\d | © | copyright\s(?:©|\(c\))
    | --\s[^<\n]{1,60}<\S+@ | \[\s[^\]\n]{1,60}\s\]$ | \[\d{1,3}\]:?\s
    | (?:additional\s)?(?:reporting|writing|editing)\sby\s(?-i:[A-Z])(?:[^;\n]{0,100};|[^.]{0,100}(?:\)|$))
    | (?:photo(?:graph)?|image|picture|illustration)(?:\scredit|\ssource|\scaption)?:
    | (?:figure|fig\.|table|listing)\s[\dIVX]{1,4}(?:\.\d{1,3})?\s?(?::|\.\s|[–—-]\s)
    | (?:read\s(?:more|also|next)|see\salso|also\sread|related(?:\s\w+)?|tags|filed\sunder)\s?(?::|[.…»→]*$)
    | (?:advertisement|sponsored\scontent|page\s\d+(?:\sof\s\d+)?|ends|-30-)[)\]]?$
    | (?:sign\sup|subscribe)\s(?:now\s|here\s|today\s)?(?:for|to)\s(?:our|get|receive)\s
    | become\sa\s(?:member|subscriber|supporter)\b
    | follow\sus\s | share\sthis\s(?:story|article|page|post|on) | click\shere\s
    | support\s(?:independent|our|local)\s(?:journalism|reporting|news)
    | you(?:\sare|['’]re|\shave)?\sreceiv(?:ing|ed)\sthis\s(?:e-?mail|message|newsletter|because)
    | dear\s[^\n,.]{0,20}\.?[^\n,.]{1,40}[,:]$
    | (?:yours\s(?:sincerely|faithfully|truly)|sincerely|(?:kind|best)\s(?:regards|wishes)),?(?:\n|$)
    | to\sunsubscribe | unsubscribe\b | view\s(?:this|it|in)\s[\w\s]{0,20}browser
    | (?:(?:confidentiality\snotice|disclaimer|notice):\s)?
      (?:this|the\s(?:information|contents?)\s[\w\s]{2,20}\sthis)\s(?:e-?mail|message|communication|transmission)
      [^.]{0,100}(?:confidential|privileged|intended\s(?:only|solely))
    | if\syou\s(?:are\snot\sthe\sintended\srecipient|have\sreceived\sthis\s[\w\s-]{0,20}in\serror)
    | this\smaterial\smay\snot\sbe\spublished | all\srights\sreserved
    )""",
    re.IGNORECASE | re.VERBOSE,
)
_APPEAL = (
    r"(?i)\b(?:subscribe|sign up|join|get)\b[^.]{0,40}\bour\b[^.]{0,30}newsletter"
    r"|^(?:we|(?:this|our) (?:web)?site)\b[^.]{0,60}\bcookies\b.*\b(?:your?|advertising)\b"
)
_CLOSINGS = ("rights reserved.", "Rights Reserved.", "rights reserved", "contributed to this report.")

_LISTINGS = frozenset({
    "contents", "table of contents", "index", "on this page", "in this article", "see also",
    "external links", "related", "related stories", "related articles", "most read", "inhalt",
    "most popular", "more stories", "read next", "recommended", "trending", "you may also like",
})  # fmt: skip
_SOURCES = frozenset({
    "references", "bibliography", "works cited", "footnotes", "endnotes", "further reading",
    "notes and references", "literatur",
})  # fmt: skip
_CITATION = re.compile(r"\b(?:19|20)\d\d|https?:|^\[\w{1,20}\]")


def is_notice(text: str) -> bool:
    """Whether a paragraph is a legal notice, a credit, a caption or an appeal to subscribe."""
    if len(text) > _LONGEST_NOTICE:
        return False
    if len(text) < 40 and not any(map(str.isalnum, text)):
        return True  # an ornament, such as * * *
    if len(text) < 250 and ("ewsletter" in text or "ookies" in text) and re.search(_APPEAL, text):
        return True
    return bool(_OPENING.match(text)) or (text.endswith(_CLOSINGS) and len(text) < 120)


def is_listing(heading: str) -> bool:
    """Whether a heading announces a list of links, such as "Most read"."""
    return heading.lower().strip("0123456789.: ") in _LISTINGS


def is_listed(text: str, heading: str) -> bool:
    """Whether a paragraph is an entry of the contents or the references that `heading` announces."""
    if heading.lower().strip("0123456789.: ") in _SOURCES:
        return not ends_sentence(text) or bool(_CITATION.search(text))
    return is_listing(heading) and not ends_sentence(text)


def is_link_list(text: str, linked: str) -> bool:
    """Whether a paragraph is little but links, as menus, contents and "share this" lines are."""
    if not linked:
        return False
    letters, linked_letters = (sum(map(str.isalnum, part)) for part in (text, linked))
    return linked_letters >= letters * (0.95 if ends_sentence(text) else 0.7)
