"""Make the word vectors that the shipped neural model starts from.

    pip install '.[bench,neural]'
    python benchmarks/neural_vectors.py vectors.txt

Downloads sentence-transformers/all-MiniLM-L6-v2 (Apache License 2.0), reduces its table of word pieces to its
100 principal components, and writes each common English word, as the mean of its pieces, in GloVe's format.
"""

from pathlib import Path

import numpy as np
from huggingface_hub import hf_hub_download
from safetensors import safe_open

from nutgraf.text.frequencies import read_frequencies

from arguments import described

SOURCE = "sentence-transformers/all-MiniLM-L6-v2"
SIZE = 100
SPREAD = 0.4  # the standard deviation of the values: about that of GloVe's


def pieces(word: str, rows: dict[str, int], mark: str = "") -> list[int]:
    """Spell a word with the longest pieces first. Those after the first are marked in the table."""
    for cut in range(len(word), 0, -1):
        if mark + word[:cut] in rows:
            return [rows[mark + word[:cut]], *pieces(word[cut:], rows, "##")]
    return [rows["[UNK]"]] if word else []


def main() -> None:
    parser = described(__doc__)
    parser.add_argument("output", type=Path)
    output = parser.parse_args().output

    listed = Path(hf_hub_download(SOURCE, "vocab.txt")).read_text("utf-8").split("\n")
    rows = {piece: row for row, piece in enumerate(listed)}
    with safe_open(hf_hub_download(SOURCE, "model.safetensors"), "np") as file:
        table = file.get_tensor("embeddings.word_embeddings.weight")
    words = sorted(filter(str.isalnum, {*read_frequencies("en"), *map(str, range(2100)), "000"}))
    vectors = np.array([table[pieces(word, rows)].mean(axis=0) for word in words], np.float64)
    vectors -= vectors.mean(axis=0)
    vectors = vectors @ np.linalg.eigh(vectors.T @ vectors).eigenvectors[:, : -SIZE - 1 : -1]
    vectors *= SPREAD / vectors.std(axis=1, keepdims=True)
    with output.open("w", encoding="utf-8") as file:
        for word, vector in zip(words, vectors, strict=True):
            print(word, *(f"{value:.4f}" for value in vector), file=file)


if __name__ == "__main__":
    main()
