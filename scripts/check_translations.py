"""Fails when a message lacks its Hungarian, or a translation is unused or has other placeholders.

With --missing FOLDER..., prints the untranslated messages of those folders as .po entries.
"""

import ast
import re
import subprocess
import sys
from pathlib import Path

SHIPPED_FOLDERS = ["base", "engine", "proto", "db", "documents", "server", "client"]
KEYWORDS = ["tr", "tr_later", "tr_in:1c,2", "tr_count:2"]
# docs/glossary.md has the words to use instead.
AVOIDED = re.compile(r"a\(z\)|körforgó|kulcsszám|elnapol|bónuszidő|holtversenydöntő|értékszám", re.IGNORECASE)


def entries(command: list[str]) -> dict[str, str]:
    """Runs a gettext program. Maps each entry's msgctxt and msgid lines to its translation."""
    text = subprocess.run(command, check=True, stdout=subprocess.PIPE, encoding="utf-8").stdout
    found = {}
    for block in text.split("\n\n"):
        lines = "\n".join(line for line in block.splitlines() if not line.startswith("#"))
        key, _, translation = lines.partition("\nmsgstr ")
        if key and key != 'msgid ""':
            found[key] = "".join(ast.literal_eval(line) for line in translation.splitlines())
    return found


def messages(folders: list[str]) -> list[str]:
    sources = [str(p) for f in folders for p in sorted(Path(f).rglob("*")) if p.suffix in (".cc", ".h")]
    options = ["--language=C++", "--from-code=UTF-8", "--no-wrap", "--output=-", "--keyword"]
    return list(entries(["xgettext", *options, *(f"--keyword={k}" for k in KEYWORDS), *sources]))


def placeholders(text: str) -> set[int]:
    numbers = re.findall(r"\{(\d*)(?::[^}]*)?\}", text)
    return {int(number) if number else place for place, number in enumerate(numbers)}


def main(arguments: list[str]) -> int:
    catalogues = [str(path) for path in sorted(Path("po/hu").glob("*.po"))]
    hungarian = entries(["msgcat", "--use-first", "--no-wrap", *catalogues])
    if arguments[:1] == ["--missing"]:
        for key in messages(arguments[1:] or SHIPPED_FOLDERS):
            if not hungarian.get(key):
                print(f'{key}\nmsgstr ""\n')
        return 0

    used = messages(SHIPPED_FOLDERS)
    faults = [f"not translated: {key}" for key in used if not hungarian.get(key)]
    faults += [f"not used: {key}" for key in hungarian.keys() - set(used)]
    faults += [
        f"other placeholders: {key}"
        for key, translation in hungarian.items()
        if translation and placeholders(key) != placeholders(translation)
    ]
    faults += [f"against the glossary: {text}" for text in hungarian.values() if AVOIDED.search(text)]
    for fault in faults:
        print(f"po/hu: {fault}", file=sys.stderr)
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
