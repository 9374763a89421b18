"""Which tokens of a reference line lie on a common subsequence with some line of a summary.

Several subsequences are often equally long. Published scores depend on the one that the script's
backtrace finds: from the ends, take a match, or else step back in the reference unless that loses.
"""

from collections.abc import Sequence


def longest(reference: list[str], summary: Sequence[list[str]]) -> set[int]:
    """Positions on the longest common subsequences, by Hyyrö's (2004) bit-parallel method."""
    places: dict[str, int] = {}
    for position, token in enumerate(reference):
        places[token] = places.get(token, 0) | 1 << position
    everywhere = (1 << len(reference)) - 1
    marked: set[int] = set()
    for line in summary:
        flat = everywhere  # where this column of the table is no higher than the cell above
        columns = []
        for token in line:
            matches = places.get(token, 0)
            if matches:
                rising = flat & matches
                flat = (flat + rising) | (flat - rising)
            columns.append((matches, matches | ~flat))
        open_rows = everywhere
        for matches, stops in reversed(columns):
            row = (stops & open_rows).bit_length()
            if not row:
                break
            if matches >> (row - 1) & 1:
                row -= 1
                marked.add(row)
            open_rows = (1 << row) - 1
    return marked


def heaviest(reference: list[str], summary: Sequence[list[str]], weight: float) -> set[int]:
    """Positions on the common subsequences that favour runs, where a run of k is worth k ** weight."""
    worth = [float(run) ** weight for run in range(len(reference) + 1)]
    vocabulary = set(reference)
    marked: set[int] = set()
    for line in summary:
        if shared := vocabulary.intersection(line):
            rows = _squeeze(reference, shared)
            tokens = [reference[position] for position in rows]
            columns = [line[position] for position in _squeeze(line, shared)]
            marked.update(rows[row] for row in _backtrace(tokens, columns, _table(tokens, columns, worth)))
    return marked


def _squeeze(line: list[str], shared: set[str]) -> list[int]:
    """The positions that matter: a stretch of unshared tokens acts on the table as its first one does."""
    kept = []
    after_shared = False
    for position, token in enumerate(line):
        if token in shared:
            kept.append(position)
            after_shared = True
        elif after_shared:
            kept.append(position)
            after_shared = False
    return kept


def _table(rows: list[str], columns: list[str], worth: list[float]) -> list[list[float]]:
    above = [0.0] * (len(columns) + 1)
    runs_above: dict[int, int] = {}
    table = [above]
    for token in rows:
        value = 0.0
        row = [value]
        runs = {}
        for j, other in enumerate(columns, 1):
            if token == other:
                run = runs_above.get(j - 1, 0)
                value = above[j - 1] + worth[run + 1] - worth[run]
                runs[j] = run + 1
            elif above[j] > value:
                value = above[j]
            row.append(value)
        table.append(row)
        above, runs_above = row, runs
    return table


def _backtrace(rows: list[str], columns: list[str], table: list[list[float]]) -> list[int]:
    found = []
    i, j = len(rows), len(columns)
    while i and j:
        if rows[i - 1] == columns[j - 1]:
            i, j = i - 1, j - 1
            found.append(i)
        elif table[i - 1][j] >= table[i][j - 1]:
            i -= 1
        else:
            j -= 1
    return found
