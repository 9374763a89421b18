"""The lines of a changelog that name a release. An entry is true only of its own release."""

import re

_NUMBER = r"\[?v?\d{1,4}(?:\.\d[\w.+~-]{0,30}+)\]?"
_DETAIL = r"(?:[,:]? ++(?:[(\[<–—\d-]|(?i:released?)|and |to |since |[A-Z][a-z]++\.? \d).{0,70})?+[:.]?"
_WHAT_IS_NEW = (
    r"(?:[\w'’-]++ ){0,2}?(?:changes|new|news|features) (?:in|for|between|from|with) (?:\S++ ){0,4}?"
)
_ANNOUNCED = re.compile(
    rf"(?:(?i:{_WHAT_IS_NEW}){_NUMBER}|(?i:(?:[\w-]++ )?(?:version|release) )(?:{_NUMBER}|v?\d++)){_DETAIL}"
    rf"|(?i:\[?unreleased\]?|.{{0,20}}\d{{4}}\S* (?:\w++ ){{1,2}}{_NUMBER} released)"
)
_BARE = re.compile(rf"(?P<name>[\w+-]{{1,30}}[ -])??{_NUMBER}{_DETAIL}")
_DEBIAN = re.compile(r"([\w.+-]{1,60} \(\d[\w.:~+-]{0,60}\)) [\w -]{1,60}; urgency=.*")
_GNU = re.compile(r"(\d{4}-\d\d-\d\d)\s++[^<]{1,60}<\S++")
_NUMBERED_PART = r"(?i)(?:section|chapter|figure|table|part|step|item|article|appendix|example|rule) \d"
_TITLED = r"(?i)(?:\d{4}-\d\d-\d\d\W+)?(?:version |release |v)\d+\.\d|\[?\d+\.\d+\.\d+\]? [-–—:(]"
_NAMED = r"(?:\b(?!(?i:in|for|with|from|between) )[^\W\d][\w+-]* )?v?\b\d+\.\d[\w.+~-]*|v\d+\.\d[\w.+~-]*"


def announced(line: str) -> str | None:
    """The heading that a line such as "Changes in version 2.1" gives, wherever it stands."""
    if len(line) > 120:
        return None
    if entry := _DEBIAN.fullmatch(line) or _GNU.fullmatch(line):
        return entry[1]
    is_sentence = line.endswith(".") and len(line.split()) > 4
    return line.rstrip(":") if _ANNOUNCED.fullmatch(line) and not is_sentence else None


def is_release(line: str, named: bool = False) -> bool:
    """Whether a line names a release. With `named`, a name and a number will do, as in "tar 1.34"."""
    bare = _BARE.fullmatch(line[:120])
    return bool(announced(line) or (bare and (named or not bare["name"])))


def release_name(heading: str) -> str:
    """The words of a heading that say which release it is, such as "2.1.0" or "tar 1.34". Empty if none."""
    heading = heading[:120]
    if re.fullmatch(r"\d{4}-\d\d-\d\d|v\d+", heading):
        return heading
    if debian := re.fullmatch(r"[^\W\d][\w+-]* \((\d+[.:][\w.:~+-]*)\)", heading):
        return debian[1]
    if re.match(_NUMBERED_PART, heading):
        return ""
    if not (is_release(heading, named=True) or re.match(_TITLED, heading)):
        return ""
    found = re.search(_NAMED, heading) or re.search(r"(?i)unreleased|\w+ v?\d+\b", heading)
    return found[0].rstrip(".") if found else ""
