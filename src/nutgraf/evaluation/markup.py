"""Reading the XML files that evaluation tools keep."""

from pathlib import Path
from xml.etree import ElementTree

from nutgraf.errors import InputError
from nutgraf.files import read_lines


def read_xml(path: Path) -> ElementTree.Element:
    """Parse a file. Nothing that it refers to is fetched."""
    try:
        return ElementTree.fromstring("".join(read_lines(path)).lstrip())
    except ElementTree.ParseError as error:
        raise InputError(f"{path}: not well-formed XML ({error})") from error


def children(element: ElementTree.Element, *names: str) -> list[ElementTree.Element]:
    """The elements at a path of names below `element`, in any letter case."""
    found = [element]
    for name in names:
        found = [child for parent in found for child in parent if child.tag.lower() == name]
    return found
