"""The Porter (1980) stemmer as ROUGE-1.5.5 has it, which no library does: its step 4 runs three times."""

_STEP_2 = {
    "ational": "ate", "tional": "tion", "enci": "ence", "anci": "ance", "izer": "ize", "bli": "ble",
    "alli": "al", "entli": "ent", "eli": "e", "ousli": "ous", "ization": "ize", "ation": "ate",
    "ator": "ate", "alism": "al", "iveness": "ive", "fulness": "ful", "ousness": "ous", "aliti": "al",
    "iviti": "ive", "biliti": "ble", "logi": "log",
}  # fmt: skip
_STEP_3 = {"icate": "ic", "ative": "", "alize": "al", "iciti": "ic", "ical": "ic", "ful": "", "ness": ""}
_STEP_4 = dict.fromkeys(
    ("al", "ance", "ence", "er", "ic", "able", "ible", "ant", "ement", "ou", "ism", "ate", "iti", "ous",
     "ive", "ize"), "",
)  # fmt: skip


def stem(word: str) -> str:
    """Stem a lower-case ASCII word."""
    word = _drop_inflection(word)
    word = _replace_longest(word, _STEP_2, above=0)
    word = _replace_longest(word, _STEP_3, above=0)
    word = _replace_longest(word, _STEP_4, above=1)
    word = _replace_longest(word, {"ment": ""}, above=1)
    if word.endswith(("ent", "sion", "tion")) and _measure(word[:-3]) > 1:
        word = word[:-3]
    if word.endswith("e") and _measure(word[:-1]) > 0 and not _is_short(word[:-1]):
        word = word[:-1]
    if word.endswith("ll") and _measure(word) > 1:
        word = word[:-1]
    return word


def _drop_inflection(word: str) -> str:
    """Step 1: plurals, -ed and -ing, and a final y."""
    if word.endswith(("sses", "ies")):
        word = word[:-2]
    elif word.endswith("s") and not word.endswith("ss"):
        word = word[:-1]
    if word.endswith("eed"):
        word = _replace_longest(word, {"eed": "ee"}, above=0)
    elif word.endswith(("ed", "ing")):
        root = word[:-2] if word.endswith("ed") else word[:-3]
        if "v" in _shape(root):
            word = _mend(root)
    if word.endswith("y") and "v" in _shape(word[:-1]):
        word = word[:-1] + "i"
    return word


def _mend(root: str) -> str:
    """Undo the spelling that -ed or -ing caused: hopp(ing) is hop, and hop(ing) is hope."""
    if root.endswith(("at", "bl", "iz")) or _is_short(root):
        return root + "e"
    if root[-2:] == root[-1] * 2 and root[-1] not in "aeiouylsz":
        return root[:-1]
    return root


def _replace_longest(word: str, endings: dict[str, str], *, above: int) -> str:
    """Replace the longest of the endings that the word has, if what precedes it is long enough."""
    if not word.endswith(tuple(endings)):
        return word
    ending = max(filter(word.endswith, endings), key=len)
    root = word.removesuffix(ending)
    return root + endings[ending] if _measure(root) > above else word


def _shape(word: str) -> str:
    """Write `v` for each vowel and `c` for each consonant. After a consonant, y is a vowel."""
    shape = ""
    for letter in word:
        shape += "v" if letter in "aeiou" or (letter == "y" and shape.endswith("c")) else "c"
    return shape


def _measure(word: str) -> int:
    """Porter's m, roughly the number of syllables."""
    return _shape(word).count("vc")


def _is_short(word: str) -> bool:
    return _measure(word) == 1 and _shape(word).endswith("cvc") and word[-1] not in "wxy"
