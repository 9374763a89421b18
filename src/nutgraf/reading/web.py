"""Web pages. Their own elements give the structure, and trafilatura tells which text is the article."""

import logging
import re
import warnings
from collections.abc import Iterator
from itertools import pairwise

from lxml import html

from nutgraf.blocks import ends_sentence
from nutgraf.dates import Moment, find_date
from nutgraf.documents import Document
from nutgraf.reading import elements, plain
from nutgraf.reading.assembly import assemble
from nutgraf.reading.clutter import is_listing, is_notice
from nutgraf.reading.masthead import is_credit
from nutgraf.reading.passages import QUOTABLE, Passage, one_line
from nutgraf.reading.speakers import with_speakers
from nutgraf.reading.titles import with_headings

with warnings.catch_warnings():
    warnings.simplefilter("ignore")  # urllib3 remarks on SOCKS proxies, which are never used
    import trafilatura

logging.getLogger("trafilatura").addHandler(logging.NullHandler())

_DATE_NAMES = (
    "article:published_time", "datepublished", "og:published_time", "citation_publication_date",
    "citation_date", "dc.date.issued", "dcterms.issued", "dc.date", "dcterms.date", "parsely-pub-date",
    "pubdate", "publishdate", "publish-date", "date",
)  # fmt: skip
_PUBLISHED = re.compile(r'"datePublished"\s*+:\s*+"([^"]{8,60})"')
_SITE_NAME = re.compile(r" [|–—·»-] (?!.* [|–—·»-] )")
_WORD = re.compile(r"\w+")


def parse(text: str, name: str) -> list[Document]:
    """Read a saved or fetched web page."""
    root = elements.parse_tree(text)
    title, moment = _title(root), _published(root)
    elements.prune(root)
    everything = elements.passages(root)
    preformatted = "\n\n".join(pre.text_content() for pre in root.xpath("//pre[not(ancestor::pre)]"))
    prose = sum(len(passage.text) for passage in everything if passage.kind in QUOTABLE)
    if prose < min(200, len(preformatted) / 10):  # a text file dressed as a page
        found = with_headings(plain.unnumbered(preformatted))
    else:
        found = with_speakers(_article(everything, root, title))
    return [assemble(name, found, _headline(found, title), moment)]


def _article(passages: list[Passage], root: html.HtmlElement, title: str) -> list[Passage]:
    """The passages of the main text, with the headings and bylines that lead up to them."""
    extracted = trafilatura.extract(root, fast=True, favor_recall=True, include_comments=False) or ""
    known = set(pairwise(_WORD.findall(extracted)))
    main = [at for at, p in enumerate(passages) if p.kind in QUOTABLE and _share(p.text, known) >= 0.5]
    main = [
        at for at in main if ends_sentence(passages[at].text) and not is_notice(passages[at].text)
    ] or main
    if not main:
        return passages
    # On a short page trafilatura takes everything, so stray lines beyond the headline or a menu are let go.
    stray = min(300, sum(len(passages[at].text) for at in main) / 4)
    start = _headline_at(passages, title) or 0
    if sum(len(passages[at].text) for at in main if at < start) < stray:
        main = [at for at in main if at >= start]
    menus = (at for at, p in enumerate(passages) if p.kind == "heading" and is_listing(p.text))
    menu = max(menus, default=len(passages))
    if sum(len(passages[at].text) for at in main if at > menu) < stray:
        main = [at for at in main if at < menu]
    # It also drops some lists and short paragraphs inside an article, so all between the ends is kept.
    return [
        *_above(passages[: main[0]], title),
        *passages[main[0] : main[-1]],
        *_below(passages[main[-1] :], known),
    ]


def _above(passages: list[Passage], title: str) -> Iterator[Passage]:
    """Of what stands above the first sentence, the headline and all that follows it."""
    headings = [at for at, passage in enumerate(passages) if passage.kind == "heading"]
    top = _headline_at(passages, title)
    if top is None:
        top = min(reversed(headings), key=lambda at: passages[at].level, default=len(passages))
    yield from (passage.aside() for passage in passages[:top][-2:] if is_credit(passage.text))
    has_menu = len(passages) - top > 12
    for passage in passages[top:]:
        is_long = passage.kind in QUOTABLE and len(passage.text) > 80
        if not has_menu or is_long or passage.kind == "heading" or is_credit(passage.text):
            yield passage


def _below(passages: list[Passage], known: set[tuple[str, str]]) -> list[Passage]:
    """The last sentence of the article, and the list items or lead-ins that come after it."""
    closing = (at for at, p in enumerate(passages) if p.kind == "item" or p.text.endswith(":"))
    return passages[: max((at for at in closing if _share(passages[at].text, known) >= 0.5), default=0) + 1]


def _headline_at(passages: list[Passage], title: str) -> int | None:
    """The heading that says most of what the page's title says. The site's name may be in both too."""
    title = title.casefold()
    echoes = [at for at, p in enumerate(passages) if p.kind == "heading" and p.text.casefold() in title]
    best = max(echoes, key=lambda at: len(passages[at].text), default=None)
    return best if best is not None and len(passages[best].text) * 4 >= len(title) else None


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
