"""Compares what a release gave with what today's programs give, as far as it is promised."""

import csv
import html
import io
import json
import math
import re
import zipfile
from collections.abc import Iterable, Iterator
from pathlib import Path

from wire import Json

# These tell of the server and not of the club, or move on when an upgrade adds an act.
CHANGING = {"invitation", "server_version", "protocol", "schema_version", "database_bytes"}
CHANGING |= {"open_streams", "last_backup_time", "chain_head"}
# These may be reworded, but must not fall silent.
SENTENCES = {"description", "warnings", "label", "facts", "ruling", "Ruling", "Bírói döntés"}
SENTENCES |= {"cause"}
# The same holds for these figures of fair play, which change with the computer player.
SENTENCES |= {"conduct", "usual"}


def is_appeal(item: Json) -> bool:
    """The only line of the ruling log that has no arbiter. Release 1.0.0 left it out."""
    if not isinstance(item, dict) or not item.keys() & {"reason", "Reason", "Indoklás"}:
        return False
    arbiters = [item[key] for key in ("arbiter", "Arbiter", "Versenybíró") if key in item]
    return any(not (each["name"] if isinstance(each, dict) else each) for each in arbiters)


def differences(old: Json, new: Json, where: str = "") -> Iterator[str]:
    """Today's objects may have more keys."""
    if isinstance(old, dict) and isinstance(new, dict):
        for key, value in old.items():
            if key not in new:
                yield f"{where}.{key} is gone"
            elif key in SENTENCES and not isinstance(value, dict):
                if value and not new[key]:
                    yield f"{where}.{key} is empty"
            elif key not in CHANGING:
                yield from differences(value, new[key], f"{where}.{key}")
    elif isinstance(old, list) and isinstance(new, list):
        if not any(map(is_appeal, old)):
            new = [item for item in new if not is_appeal(item)]
        if len(old) != len(new):
            yield f"{where} had {len(old)} items, and has {len(new)}"
        for index, (one, other) in enumerate(zip(old, new)):
            yield from differences(one, other, f"{where}[{index}]")
    elif isinstance(old, float) and isinstance(new, float):
        # Another compiler may round a rating's last digits differently.
        if not math.isclose(old, new, rel_tol=1e-9):
            yield f"{where} was {old}, and is {new}"
    elif old != new:
        yield f"{where} was {old!r}, and is {new!r}"


def missing_in_order(old: Iterable[str], new: Iterable[str], where: str) -> Iterator[str]:
    """Today's sequence may have more items anywhere."""
    rest = iter(new)
    for item in old:
        if item not in rest:
            yield f"{where}: {item!r} is gone, or out of its order"
            return


def csv_differences(old: Path, new: Path) -> Iterator[str]:
    is_plain = not re.search("excel|1250", old.name)
    tables = []
    for file in (old, new):
        text = file.read_bytes().decode("cp1250" if "1250" in old.name else "utf-8")
        # The byte order mark stays in the first column's name, so it is compared too.
        reader = csv.DictReader(io.StringIO(text, newline=""), delimiter="," if is_plain else ";")
        tables.append((reader.fieldnames or [], list(reader)))
    yield from missing_in_order(tables[0][0], tables[1][0], old.name)
    yield from differences(tables[0][1], tables[1][1], old.name)


def json_differences(old: Path, new: Path) -> Iterator[str]:
    before, now = (json.loads(file.read_bytes()) for file in (old, new))
    yield from differences(before, now, old.name)
    for key, rows in before.items():
        if rows and isinstance(rows[0], dict) and now.get(key):
            yield from missing_in_order(rows[0], now[key][0], f"{old.name}.{key}")


def styled_text(file: Path) -> str:
    if file.suffix == ".html":
        return html.unescape(file.read_text(encoding="utf-8"))
    with zipfile.ZipFile(file) as workbook:
        parts = (name for name in workbook.namelist() if name.endswith(".xml"))
        return html.unescape("".join(workbook.read(name).decode() for name in parts))


def styled_differences(old: Path, new: Path) -> Iterator[str]:
    """A page or a workbook may look any way, but must name the people and give the reasons."""
    report = json.loads(old.with_suffix(".json").read_bytes())
    words = [report["title"], *(row["reason"] for row in report["rulings"])]
    words += [row[column] for row in report["standings"] for column in ("name", "club")]
    text = styled_text(new)
    yield from (f"{old.name}: {word!r} is gone" for word in words if word not in text)


def export_differences(old: Path, new: Path) -> Iterator[str]:
    if old.suffix == ".csv":
        return csv_differences(old, new)
    if old.suffix == ".json":
        return json_differences(old, new)
    if old.suffix == ".sakk":
        before, now = (file.read_text(encoding="utf-8").split() for file in (old, new))
        return missing_in_order(before, now, old.name)
    return styled_differences(old, new)
