"""HTML elements become passages: what a browser would show, less the page's furniture."""

import re
from collections.abc import Iterator

from lxml import etree, html

from nutgraf.reading import limits, plain
from nutgraf.reading.clutter import is_link_list
from nutgraf.reading.passages import BULLET, Passage, clean, raised
from nutgraf.reading.titles import as_bold_heading

_HEADINGS = {f"h{level}": level for level in range(1, 7)}
_BLOCKS = frozenset({
    *_HEADINGS,
    "address", "article", "blockquote", "body", "center", "dd", "details", "div", "dl", "dt", "form",
    "header", "hr", "li", "main", "ol", "p", "pre", "section", "summary", "table", "td", "th", "tr", "ul",
})  # fmt: skip
_UNREAD = frozenset({
    "aside", "audio", "button", "canvas", "del", "dialog", "figcaption", "figure", "footer", "iframe",
    "label", "nav", "noscript", "object", "rp", "rt", "s", "script", "select", "strike", "style", "svg",
    "template", "textarea", "title", "video",
})  # fmt: skip
_UNREAD_ROLES = frozenset({
    "alertdialog", "complementary", "contentinfo", "dialog", "doc-footnote", "doc-noteref", "navigation",
    "search",
})  # fmt: skip
_HIDDEN = re.compile(r"display: ?none|visibility: ?hidden", re.IGNORECASE)
_FURNITURE = re.compile(
    r"(?:^|[\s_-])(?:ads?|advert\w*|breadcrumbs?|caption|consent|cookie-?(?:banner|bar|notice)"
    r"|editsection|footnotes?|hatnote|headerlink|navbox|newsletter|paywall|promo\w*|related|share|sharing"
    r"|sign-?up|social|sr-only|subscribe|toc|visually-hidden)(?:$|[\s_-])",
    re.IGNORECASE,
)
_CREDIT = re.compile(r"byline|author|dateline|timestamp|(?:post|entry|article)-(?:meta|date)", re.IGNORECASE)
_SPACE = re.compile(r"\s+")


def parse_tree(markup: str) -> html.HtmlElement:
    """Parse as forgivingly as a browser. This parser knows no entity declarations, and fetches nothing."""
    limits.check(markup.count("<"), limits.HTML_TAGS, "tags of HTML")
    parser = html.HTMLParser(encoding="utf-8", remove_comments=True, remove_pis=True, huge_tree=True)
    # Text after a stray </html> is shown by browsers, and would be lost here.
    markup = re.sub(r"(?i)</(?:html|body)>", "", clean(markup))
    root = etree.fromstring(markup.encode() or b" ", parser)
    if root is None:
        return html.Element("html")
    depth = 0
    for event, _ in etree.iterwalk(root, events=("start", "end")):
        depth += 1 if event == "start" else -1
        if depth > limits.NESTING:
            raise limits.too_deep()
    return root


def prune(root: html.HtmlElement) -> None:
    """Empty each element that is hidden or is furniture."""
    etree.strip_elements(root, "script", "style", "svg", "title", with_tail=False)
    half = len(root.text_content()) / 2
    walk = etree.iterwalk(root, events=("start",))
    for _, element in walk:
        if element.tag in _UNREAD or (_is_furniture(element) and not _holds_article(element, half)):
            walk.skip_subtree()
            element.set("data-unread", "")
    for element in root.xpath("//*[@data-unread]"):
        element.clear(keep_tail=True)


def _holds_article(element: html.HtmlElement, half: float) -> bool:
    """A wrapper may have a class such as "has-share-bar", and it is no furniture for that."""
    return next(element.iter("h1", "main"), None) is not None or len(element.text_content()) > half


def _is_furniture(element: html.HtmlElement) -> bool:
    attributes = element.attrib
    if not attributes or element.tag in _HEADINGS or element.tag in ("article", "main"):
        return False
    # A section's id is made from its heading, which may well be "Related work".
    is_section = element.tag == "section" or attributes.get("class") == "section"
    names = f"{attributes.get('class', '')} {'' if is_section else attributes.get('id', '')}"
    return bool(
        "hidden" in attributes
        or attributes.get("role") in _UNREAD_ROLES
        or _HIDDEN.search(attributes.get("style", ""))
        or _FURNITURE.search(names[:500])
    )


def passages(root: html.HtmlElement) -> list[Passage]:
    """The passages of a pruned tree, in reading order."""
    return list(_block(root, in_item=False))


class _Run:
    """The inline text since the last block boundary."""

    def __init__(self) -> None:
        self.parts: list[str] = []
        self.linked: list[str] = []
        self.bold: list[str] = []

    def add(self, text: str | None, marks: frozenset[str]) -> None:
        if text:
            text = _SPACE.sub(" ", text)
            text = raised(text, self.parts[-1] if self.parts else "") if "sup" in marks else text
            self.parts.append(text)
            if "a" in marks:
                self.linked.append(text)
            if "b" in marks or "strong" in marks:
                self.bold.append(text)

    def take(self, element: html.HtmlElement, in_item: bool) -> list[Passage]:
        text = re.sub(r" ?\n ?", "\n", re.sub(r" {2,}", " ", "".join(self.parts))).strip()
        linked, is_bold = "".join(self.linked), "".join(self.bold).split() == text.split()
        self.parts, self.linked, self.bold = [], [], []
        if not text:
            return []
        is_credit = len(text) < 200 and _CREDIT.search(element.get("class", ""))
        if is_credit or element.tag in ("address", "dt") or is_link_list(text, linked):
            return [Passage(text, "other")]
        if in_item:
            return [Passage(text, "item", label=BULLET)]
        if "\n" in text:
            return plain.unnumbered(text)
        return [as_bold_heading(Passage(text)) if is_bold else Passage(text)]


def _block(element: html.HtmlElement, in_item: bool) -> Iterator[Passage]:
    if element.tag in _HEADINGS:
        yield Passage(_flat(element).rstrip("¶#"), "heading", level=_HEADINGS[element.tag])
    elif element.tag == "pre":
        yield Passage(element.text_content().strip("\n"), "other")
    elif element.tag == "table" and _holds_data(element):
        rows = ("\t".join(map(_flat, row)) for row in element.iter("tr"))
        yield Passage("\n".join(rows), "other")
    else:
        in_item = in_item or element.tag == "li"
        run = _Run()
        for inner in _inline(element, run, frozenset()):
            yield from run.take(element, in_item)
            yield from _block(inner, in_item)
        yield from run.take(element, in_item)


def _inline(element: html.HtmlElement, run: _Run, marks: frozenset[str]) -> Iterator[html.HtmlElement]:
    """Add an element's inline text to `run`, pausing at each block inside it."""
    run.add(element.text, marks)
    for child in element:
        if child.tag in _BLOCKS:
            yield child
        elif child.tag == "br":
            run.parts.append("\n")
        elif child.tag == "sup":
            run.add(child.text_content(), marks | {"sup"})
        else:
            is_anchor = child.tag == "a" and "href" not in child.attrib
            yield from _inline(child, run, marks if is_anchor else marks | {child.tag})
        run.add(child.tail, marks)


def _holds_data(table: html.HtmlElement) -> bool:
    """A table used for layout has no header cells, and has tables or long text inside."""
    if table.get("role") == "presentation" or table.find(".//table") is not None:
        return False
    if table.find(".//th") is not None:
        return True
    rows = [row for row in table.iter("tr") if len(row) > 1]
    return len(rows) > 1 and all(len(_flat(cell)) < 200 for cell in table.iter("td"))


def _flat(element: html.HtmlElement) -> str:
    for line_break in element.iter("br"):
        line_break.text = " "
    return " ".join(element.text_content().split())
