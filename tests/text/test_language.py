"""The language is detected from short and long texts, and English is never a fallback."""

import pytest

import nutgraf
from nutgraf.text.language import detect_language

SAMPLES = {
    "en": "Rescuers pulled nine survivors from rubble.",
    "de": "Der Damm brach in der Nacht und das Wasser stieg schnell.",
    "nl": "De dam brak in de nacht en het water steeg snel.",
    "fr": "Le barrage a cédé dans la nuit et l'eau est montée.",
    "es": "La presa se rompió por la noche y el agua subió.",
    "pt": "A barragem rompeu durante a noite e a água subiu.",
    "it": "La diga è crollata nella notte e l'acqua è salita.",
    "sv": "Dammen brast under natten och vattnet steg snabbt.",
    "fi": "Pato murtui yöllä ja vesi nousi nopeasti.",
    "pl": "Tama pękła w nocy i woda szybko się podniosła.",
    "cs": "Přehrada se v noci protrhla a voda rychle stoupala.",
    "tr": "Baraj gece yıkıldı ve su hızla yükseldi.",
    "id": "Bendungan itu jebol pada malam hari dan air naik dengan cepat.",
    "vi": "Con đập bị vỡ trong đêm và nước dâng rất nhanh.",
    "ru": "Ночью плотина рухнула, и вода быстро поднялась.",
    "uk": "Уночі гребля впала, і вода швидко піднялася.",
    "el": "Το φράγμα έσπασε τη νύχτα.",
    "ar": "انهار السد في الليل وارتفعت المياه بسرعة.",
    "fa": "سد در شب شکست و آب به سرعت بالا آمد.",
    "he": "הסכר קרס בלילה.",
    "hi": "रात में बांध टूट गया।",
    "th": "เขื่อนแตกในตอนกลางคืน",
    "ko": "밤에 댐이 무너졌다.",
    "ja": "夜にダムが決壊した。",
    "zh": "大坝在夜里决堤了，Orle Power 正在抢修。",
}
UNLISTED = [
    "Bwawa lilipasuka usiku na maji yakapanda haraka katika kijiji hicho.",  # Swahili
    "Torrodd yr argae yn ystod y nos a chododd y dŵr yn gyflym.",  # Welsh
    "Tamm purunes öösel ja vesi tõusis kiiresti üle kallaste.",  # Estonian
    "Die dam het in die nag gebreek en die water het vinnig gestyg.",  # Afrikaans
    "Lorem ipsum dolor sit amet, consectetur adipiscing elit.",
    "12 34 56",
]


@pytest.mark.parametrize("times", [1, 200])
@pytest.mark.parametrize("code", SAMPLES)
def test_language_is_named(code, times):
    assert detect_language([f"{SAMPLES[code]} " * times]) == code


@pytest.mark.parametrize("text", UNLISTED)
def test_a_language_with_no_word_list_is_not_taken_for_english(text):
    assert detect_language([text]) != "en"


def test_an_english_title_in_a_german_text_does_not_make_it_english():
    text = "Der Film The Lord of the Rings and the Return of the King läuft wieder in den Kinos."

    assert detect_language([text + " Die Karten sind schon fast alle verkauft, sagte der Betreiber."]) == "de"


def test_the_language_of_most_of_the_pile_wins():
    assert detect_language([SAMPLES["de"] * 9] * 3 + ["The dam broke and the water rose. " * 9]) == "de"


@pytest.mark.parametrize(("given", "code"), [("pt-BR", "pt"), ("EN", "en"), ("sw", "sw")])
def test_a_language_tag_is_understood(given, code):
    assert nutgraf.summarize("The dam broke.", language=given).language == code


@pytest.mark.parametrize("code", ["xx", "english", "cn", "jp", "deu"])
def test_an_unknown_code_is_an_error(code):
    with pytest.raises(nutgraf.InputError, match=code):
        nutgraf.summarize("The dam broke.", language=code)
