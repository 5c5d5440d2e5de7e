"""Read a user's word list, however it was saved."""

import csv
import itertools
import os
import re
from collections import Counter
from pathlib import Path

from voicekeeper.errors import VoicekeeperError
from voicekeeper.game.board import SIZE
from voicekeeper.text_files import read_text
from voicekeeper.words.wordlist import BUILT_IN, WordList, built_in, fold

LARGEST_FILE = 200_000_000
_COMMENT = ("#", "//", ";", "%", "--", "==")
_SEPARATORS = re.compile(r"""[\s,;|:"“”\[\]{}]+""")
_HEADINGS = {"WORD", "WORDS", "ENTRY", "TERM", "HEADWORD", "LEMMA", "SPELLING"}
_TOTALS = {"TOTAL", "SUM", "COUNT"}
_LONGEST_PREAMBLE = 60
_HEADING_ROWS = 3
_QUOTED_CELL = re.compile(r'(?<=[,;\t])"(?:[^"]|""){0,2000}"')  # it may hold line breaks
_SAMPLE = 2_000

Row = tuple[str, list[str]]  # a line, and its fields


def _word(field: str) -> str | None:
    """Some lists mark a word with a sign after it, such as # for Collins."""
    word = fold(field.strip("'").rstrip("#$+*!^."))
    return word if word.isascii() and word.isalpha() else None


def _row(line: str) -> Row:
    fields = [field for field in _SEPARATORS.split(line) if field]
    numbered = len(fields) > 1 and fields[0].rstrip(".)").isdigit()
    return line, fields[numbered:]


def _shape(row: Row) -> tuple[str, bool]:
    """What follows the first word, and whether that word is in title case."""
    line, fields = row
    first = fields[0]
    after = line.partition(first)[2].strip(" \"'")[:1]
    separator = after if after in "\t,;|" else " "
    return (separator if len(fields) > 1 else ""), first.istitle() and len(first) > 1


def _is_prose(row: Row, usual: set[tuple[str, bool]], capitals: bool) -> bool:
    separator, titled = _shape(row)
    if len(row[1]) == 1:
        return _word(row[1][0]) is None
    out_of_case = capitals and not row[1][0].isupper()
    return (separator, titled) not in usual or out_of_case or _word(row[1][0]) is None


def _without_frame(rows: list[Row], paragraph_starts: list[int]) -> list[Row]:
    """Drop a title, licence or column heading above the words, and notes below them."""
    body = rows[len(rows) // 2 :][:_SAMPLE]
    shapes = Counter(map(_shape, body))
    usual = {shape for shape, count in shapes.items() if count * 3 >= len(body)}
    capitals = sum(row[1][0].isupper() for row in body) * 2 > len(body)
    top = min(_LONGEST_PREAMBLE, len(rows) - 1)
    start = 0
    while start < top and _is_prose(rows[start], usual, capitals):
        start += 1
    for gap in paragraph_starts:  # prose may hold a line that looks like an entry
        above = rows[start:gap]
        if start < gap <= top and sum(_is_prose(r, usual, capitals) for r in above) * 2 >= len(
            above
        ):
            start = gap
    rows = rows[start:]
    for at in range(min(_HEADING_ROWS, len(rows))):
        if _has_heading([row[1][0] for row in rows[at : at + 2]]):
            rows = rows[at + 1 :]
            break
    rows = [] if len(rows) == 1 and fold(rows[0][1][0]) in _HEADINGS else rows
    while len(rows) > 1 and (_is_prose(rows[-1], usual, capitals) or _is_total(rows[-1], rows[-2])):
        rows.pop()
    return rows


def _has_heading(first_two: list[str]) -> bool:
    """WORD is a heading only where it is out of order."""
    names = list(map(fold, first_two))
    return len(names) > 1 and names[0] in _HEADINGS and names[1] < names[0]


def _is_total(row: Row, above: Row) -> bool:
    return fold(row[1][0]) in _TOTALS and fold(above[1][0]) > fold(row[1][0])


def _several_to_a_line(rows: list[Row]) -> bool:
    """Words side by side, as against words with definitions: all of one case, and in order."""
    fields = [field for _, row in rows[:_SAMPLE] for field in row][:_SAMPLE]
    words = [word for word in map(_word, fields) if word]
    if len(fields) <= len(rows[:_SAMPLE]) or len(words) < 0.9 * len(fields):
        return False
    if len(rows) == 1:
        return bool(re.search("[,;|\t]", rows[0][0])) or words == sorted(words)
    rising = sum(a < b or len(a) < len(b) for a, b in itertools.pairwise(words))
    return rising >= 0.95 * (len(words) - 1)


def _word_column(rows: list[Row]) -> list[Row]:
    """A spreadsheet may keep its words under a heading in a later column."""
    line = rows[0][0]
    for separator in "\t,;|" if rows[1:] and not _several_to_a_line(rows) else "":
        names = [fold(name.strip(' "')) for name in line.split(separator)]
        column = next((at for at, name in enumerate(names) if name in _HEADINGS), 0)
        if column and names[0] not in _HEADINGS and all(" " not in name for name in names):
            cells = (next(csv.reader([row[0]], delimiter=separator)) for row in rows)
            picked = (_row(row[column]) for row in cells if len(row) > column)
            return [row for row in picked if row[1]]
    return rows


def _fields(text: str) -> list[str]:
    if not re.search(r"[^A-Za-z\r\n]", text):  # the usual file, quickly
        words = text.split()
        return words[_has_heading(words[:2]) :]
    rows: list[Row] = []
    paragraph_starts = []
    unbroken = _QUOTED_CELL.sub(lambda cell: " ".join(cell[0].splitlines()), text)
    for line in unbroken.splitlines():
        row = _row(line)
        if not row[1]:
            paragraph_starts.append(len(rows))
        elif not line.lstrip().startswith(_COMMENT) and not line.lower().startswith("sep="):
            rows.append(row)
    if not rows:
        return []
    rows = _without_frame(_word_column(rows), paragraph_starts[:_LONGEST_PREAMBLE])
    if _several_to_a_line(rows):
        return [field for _, fields in rows for field in fields]
    if _reads_as_prose(rows):
        return ["?"]
    return [fields[0] for _, fields in rows]


def _reads_as_prose(rows: list[Row]) -> bool:
    """Lines of many words are a list only if their first words are set apart or in order."""
    sample = rows[:_SAMPLE]
    running = [row for row in sample if _shape(row)[0] == " " and not row[1][0].isupper()]
    firsts = [fold(row[1][0]) for row in sample]
    rising = sum(a < b for a, b in itertools.pairwise(firsts))
    return len(running) * 2 > len(sample) and (len(sample) < 3 or rising < 0.9 * (len(sample) - 1))


def read_word_list(path: Path) -> WordList:
    text = read_text(path, "word list", LARGEST_FILE)
    if text.lstrip()[:1] == "<":
        raise VoicekeeperError(f"{path} is a web page or XML, not a word list. Save it as text.")
    try:
        fields = _fields(text)
    except csv.Error as error:
        raise VoicekeeperError(f"{path} is not a word list: {error}.") from error
    if not fields:
        raise VoicekeeperError(f"{path} is not a word list: it is empty.")
    words = [word for word in map(_word, fields) if word]
    playable = [word for word in words if 2 <= len(word) <= SIZE]
    if len(words) * 2 <= len(fields) or not playable:
        raise VoicekeeperError(
            f"{path} is not a word list: most of its lines are not a word of the letters A to Z. "
            "Put one word on each line."
        )
    return WordList.of(path.name, playable)


def open_word_list(name: str) -> WordList:
    """A built-in list by its name, or the user's own by its path."""
    if name in BUILT_IN:
        return built_in(name)
    if not os.path.exists(name):
        raise VoicekeeperError(
            f"There is no word list {name}. Name a file, or one of {' and '.join(BUILT_IN)}."
        )
    return read_word_list(Path(name))
