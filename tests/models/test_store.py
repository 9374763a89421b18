import pickle

import numpy as np
import pytest

from nutgraf import InputError, summarize
from nutgraf.models.store import FORMAT_VERSION, SHIPPED, load_weights, save_weights

SHAPES = {"weights": (-1, 2)}
WEIGHTS = np.arange(6.0).reshape(3, 2)
TEXT = "The ferry broke down in the strait. A tug towed the ferry home. Nobody on the ferry was hurt."


class Touch:
    """Makes a file if it is ever unpickled."""

    def __init__(self, path):
        self.path = path

    def __reduce__(self):
        return self.path.touch, ()


@pytest.fixture
def path(tmp_path):
    return tmp_path / "model.npz"


def refusal(path):
    with pytest.raises(InputError) as error:
        load_weights(path, "toy", SHAPES)
    assert str(error.value).startswith(f"{path}: ")
    assert "\n" not in str(error.value)
    return str(error.value)


def test_weights_come_back_under_the_very_name_given_and_anew_once_replaced(tmp_path):
    path = tmp_path / "no-suffix"
    for weights in (WEIGHTS, WEIGHTS[:2] + 1):
        save_weights(path, "toy", {"weights": weights})
        assert np.array_equal(load_weights(path, "toy", SHAPES)["weights"], weights)
    assert list(tmp_path.iterdir()) == [path]


def test_the_first_format_still_opens(path):
    np.savez(path, version=1, method="toy", weights=WEIGHTS)
    assert np.array_equal(load_weights(path, "toy", SHAPES)["weights"], WEIGHTS)


def test_a_later_format_and_another_methods_model_are_named(path):
    np.savez(path, version=FORMAT_VERSION + 1, method="toy", weights=WEIGHTS)
    assert "later nutgraf" in refusal(path)
    assert "for the method logistic, not toy" in refusal(SHIPPED / "logistic.npz")


def test_a_missing_file_and_a_folder_are_refused(path):
    assert "No such file" in refusal(path)
    refusal(path.parent)


def test_a_file_cut_short_or_with_a_changed_weight_is_refused(path):
    save_weights(path, "toy", {"weights": WEIGHTS})
    whole = path.read_bytes()
    changed = whole.replace(WEIGHTS.tobytes(), (WEIGHTS + 1).tobytes())
    for number, data in enumerate([changed, *(whole[:size] for size in range(0, len(whole), 37))]):
        (damaged := path.with_stem(str(number))).write_bytes(data)
        assert "not a model" in refusal(damaged)


@pytest.mark.parametrize(
    "write",
    [
        lambda file: file.write(b"weights = 1, 2, 3"),
        lambda file: np.save(file, WEIGHTS),
        lambda file: np.savez(file, weights=WEIGHTS),
        lambda file: np.savez(file, version="new", method="toy", weights=WEIGHTS),
    ],
    ids=["text", "one array", "no version", "odd version"],
)
def test_a_foreign_file_is_refused(path, write):
    with path.open("wb") as file:
        write(file)
    assert "not a model" in refusal(path)


@pytest.mark.parametrize(
    "arrays", [{}, {"weights": WEIGHTS.T}, {"weights": WEIGHTS.ravel()}, {"weights": WEIGHTS.astype(str)}]
)
def test_a_missing_or_misshapen_array_is_named(path, arrays):
    save_weights(path, "toy", arrays)
    assert "'weights'" in refusal(path)


def test_weights_that_are_not_numbers_are_refused(path):
    save_weights(path, "toy", {"weights": WEIGHTS * np.nan})
    refusal(path)


def test_no_pickle_is_ever_loaded(path):
    touch = Touch(path.with_name("unpickled"))
    np.savez(path, version=1, method="toy", weights=np.array([touch]))
    (plain := path.with_stem("plain")).write_bytes(pickle.dumps(touch))
    assert "not a model" in refusal(path)
    assert "not a model" in refusal(plain)
    assert not touch.path.exists()


def test_no_pickle_is_ever_written_and_a_failed_save_loses_nothing(path):
    path.write_bytes(b"earlier")
    with pytest.raises(ValueError, match="pickle"):
        save_weights(path, "toy", {"weights": np.array([object()])})
    assert [each.read_bytes() for each in path.parent.iterdir()] == [b"earlier"]


def test_a_network_whose_layers_do_not_fit_is_refused(path):
    with np.load(SHIPPED / "coverage.npz") as shipped:
        np.savez(path, **dict(shipped) | {"hidden_bias": shipped["hidden_bias"][1:]})
    with pytest.raises(InputError, match="do not fit"):
        summarize(TEXT, 10, model=path)
