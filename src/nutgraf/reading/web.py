"""Web pages. Their own elements give the structure, and trafilatura tells which text is the article."""

import logging
import re
import warnings
from collections.abc import Iterator
from itertools import pairwise

from lxml import html

from nutgraf.documents import Document
from nutgraf.reading import elements, limits, plain
from nutgraf.reading.assembly import assemble
from nutgraf.reading.dates import Moment, find_date
from nutgraf.reading.masthead import is_credit
from nutgraf.reading.passages import QUOTABLE, Passage, one_line
from nutgraf.reading.speakers import with_speakers
from nutgraf.reading.titles import with_headings

with warnings.catch_warnings():
    warnings.simplefilter("ignore")  # urllib3 remarks on SOCKS proxies, which are never used
    import trafilatura

logging.getLogger("trafilatura").addHandler(logging.NullHandler())

_DATE_NAMES = (
    "article:published_time", "datepublished", "og:published_time", "citation_publication_date", "citation_date",
    "dc.date.issued", "dcterms.issued", "dc.date", "dcterms.date", "parsely-pub-date", "pubdate", "publishdate",
    "publish-date", "date",
)  # fmt: skip
_PUBLISHED = re.compile(r'"datePublished"\s*+:\s*+"([^"]{8,60})"')
_SITE_NAME = re.compile(r" [|–—·»-] (?!.* [|–—·»-] )")
_WORD = re.compile(r"\w+")


def parse(text: str, name: str) -> list[Document]:
    """Read a saved or fetched web page."""
    root = elements.parse_tree(text)
    title, moment = _title(root), _published(root)
    elements.prune(root)
    limits.check(len(html.tostring(root, encoding="unicode")), limits.MARKUP_CHARACTERS, "characters of HTML")
    everything = elements.passages(root)
    if any(passage.kind in QUOTABLE for passage in everything):
        found = with_speakers(_article(everything, root))
    else:
        found = with_headings(plain.unnumbered("\n\n".join(pre.text_content() for pre in root.iter("pre"))))
    return [assemble(name, found or everything, _headline(found, title), moment)]


def _article(passages: list[Passage], root: html.HtmlElement) -> list[Passage]:
    """The passages of the main text, with the headings and bylines that lead up to them."""
    extracted = trafilatura.extract(root, fast=True, favor_recall=True, include_comments=False) or ""
    known = set(pairwise(_WORD.findall(extracted)))
    kept = [p.kind in QUOTABLE and _share(p.text, known) >= 0.5 for p in passages]
    if not any(kept):
        return passages
    first, last = kept.index(True), len(kept) - kept[::-1].index(True)
    # trafilatura drops some lists and short paragraphs inside an article, so all between its ends is kept.
    return [*_above(passages[:first]), *passages[first:last]]


def _above(passages: list[Passage]) -> Iterator[Passage]:
    """Of what stands above the first paragraph, the headline and all that follows it."""
    headings = [index for index, passage in enumerate(passages) if passage.kind == "heading"]
    top = min(reversed(headings), key=lambda index: passages[index].level, default=len(passages))
    yield from (passage.aside() for passage in passages[:top][-2:] if is_credit(passage.text))
    yield from passages[top:]


def _share(text: str, known: set[tuple[str, str]]) -> float:
    pairs = list(pairwise(_WORD.findall(text)))
    return sum(pair in known for pair in pairs) / len(pairs) if pairs else 0.0


def _title(root: html.HtmlElement) -> str:
    titles = root.xpath("//meta[@property='og:title']/@content") or root.xpath("//head/title/text()")
    return one_line(titles[0][:300]) if titles else ""


def _headline(passages: list[Passage], title: str) -> str | None:
    """The page's first heading if the title bears it out; else the title, less the site's name."""
    first = next((passage for passage in passages if passage.kind == "heading"), None)
    if first and first.text.casefold() in title.casefold():
        return first.text
    if first and first.level == 1 and sum(passage.level == 1 for passage in passages) == 1:
        return None  # the masthead will take it
    return _SITE_NAME.split(title)[0]


def _published(root: html.HtmlElement) -> Moment | None:
    named = {
        (tag.get("property") or tag.get("name") or tag.get("itemprop") or "").lower(): tag.get("content", "")
        for tag in root.iter("meta")
    }
    scripts = " ".join(root.xpath("//script[@type='application/ld+json']/text()"))
    candidates = [named.get(name, "") for name in _DATE_NAMES] + _PUBLISHED.findall(scripts)
    candidates += root.xpath("//time[@pubdate or @itemprop='datePublished']/@datetime")
    # A <time> inside a sentence dates an event, and one in a sidebar dates another story.
    for time in root.xpath("(//article//time|//main//time)[@datetime][not(ancestor::aside)]")[:1]:
        if len(time.getparent().text_content().split()) <= 15 and "." not in (time.tail or ""):
            candidates.append(time.get("datetime"))
    return next(filter(None, map(find_date, candidates)), None)
