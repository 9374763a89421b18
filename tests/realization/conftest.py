import pytest

import nutgraf
from nutgraf.realization.forms import propose
from nutgraf.realization.mentions import introduce
from nutgraf.realization.wording import capitalized
from nutgraf.text.analysis import analyse


def cluster_of(texts):
    return analyse([nutgraf.Document(id=str(n), text=text) for n, text in enumerate(texts)], "en")


@pytest.fixture
def cluster():
    return cluster_of


@pytest.fixture
def forms():
    """Every wording that is offered for one sentence, the fullest first."""

    def offered(sentence):
        pile = cluster_of([sentence])
        assert len(pile) == 1
        return [capitalized(form.text) for form in propose(pile, 0, False)]

    return offered


@pytest.fixture
def told():
    """The sentences of a brief, given by their numbers, with their names settled and within their cost."""

    def tell(texts, *numbers):
        pile = cluster_of(texts)
        chosen = [propose(pile, range(len(pile))[number], False)[0] for number in numbers]
        (final,) = introduce(pile, [chosen])
        assert all(
            len(after.text.split()) <= before.words for before, after in zip(chosen, final, strict=True)
        )
        return [form.text for form in final]

    return tell
