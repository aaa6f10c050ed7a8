"""What release 1.0.0 said wrongly of its club, and what must be said instead."""

import csv
import io
import json
import math
import re
from itertools import permutations
from pathlib import Path

from wire import Json

# It rated a tie by a rule that could give a third place as much as a shared first. These are its
# rated games of the two variants that had one, in order: each game's places by account.
RATED_GAMES = {
    "VARIANT_QUAD": {
        "27": {"9": 1, "11": 1, "5": 1},
        "30": {"9": 1, "5": 2, "6": 3, "10": 4},
        "31": {"7": 1, "12": 2, "8": 3, "4": 4},
        "34": {"4": 1, "10": 2, "11": 3, "9": 4},
    },
    "VARIANT_STAR": {
        "15": {"4": 1, "8": 2},
        "16": {"5": 1, "11": 2, "10": 3, "6": 4},
        "17": {"12": 1, "9": 3, "7": 4},
        "18": {"5": 1, "8": 4},
        "19": {"7": 1, "4": 1, "6": 3, "10": 4},
        "20": {"12": 1, "11": 3, "9": 4},
        "21": {"12": 1, "7": 2, "11": 3, "6": 4},
        "22": {"4": 1, "10": 2, "5": 3, "8": 4},
        "23": {"12": 1, "7": 2, "10": 3, "4": 4},
    },
}
# Round 2 of championship 6 was annulled, and the rounds after it went by their serial numbers.
SHOWN_ROUNDS = {"3": "2", "4": "3"}

Rating = dict[str, float]


def after_order(before: dict[str, Rating], order: tuple[str, ...]) -> dict[str, Rating]:
    """Weng and Lin's Plackett-Luce update, for a finishing order without ties."""
    variance = {who: before[who]["sigma"] ** 2 + (25 / 300) ** 2 for who in order}
    spread = math.sqrt(sum(each + (25 / 6) ** 2 for each in variance.values()))
    strength = [math.exp(before[who]["mu"] / spread) for who in order]
    after = {}
    for place, who in enumerate(order):
        chances = [strength[place] / sum(strength[ahead:]) for ahead in range(place + 1)]
        shrink = (variance[who] / spread**2) ** 1.5 * sum(p * (1 - p) for p in chances)
        after[who] = {
            "mu": before[who]["mu"] + variance[who] / spread * (1 - sum(chances)),
            "sigma": math.sqrt(variance[who] * (1 - shrink)),
        }
    return after


def history_of(player: str, variant: str) -> dict[str, Rating]:
    """His rating after each of his games. A tie gets the mean of its possible orders."""
    ratings: dict[str, Rating] = {}
    history = {}
    for game, places in RATED_GAMES[variant].items():
        before = {who: ratings.get(who, {"mu": 25, "sigma": 25 / 3}) for who in places}
        orders = {tuple(sorted(order, key=places.__getitem__)) for order in permutations(places)}
        updates = [after_order(before, order) for order in orders]
        for who in places:
            ratings[who] = {k: sum(u[who][k] for u in updates) / len(updates) for k in before[who]}
        if player in places:
            history[game] = ratings[player]
    return history


def corrected_rating(rating: Json) -> Json:
    if rating["variant"] not in RATED_GAMES:
        return rating
    history = history_of(rating["person"]["account_id"], rating["variant"])
    points = [{**point, **history[point["game_id"]]} for point in rating["history"]]
    return {**rating, **list(history.values())[-1], "history": points}


def corrected_answer(release: str, call: str, answer: Json) -> Json:
    if release != "1.0.0" or call not in ("ListRatings", "GetProfile"):
        return answer
    ratings = [corrected_rating(rating) for rating in answer["ratings"]]
    if call == "ListRatings":
        ratings.sort(key=lambda rating: float(3 * rating["sigma"] - rating["mu"]))
    return {**answer, "ratings": ratings}


def with_shown_rounds(name: str, text: str) -> str:
    if name.endswith(".json"):
        report = json.loads(text)
        for row in report["rulings"]:
            if str(row["round"]) in SHOWN_ROUNDS:
                row["round"] = int(SHOWN_ROUNDS[str(row["round"])])
        return json.dumps(report)
    if name.endswith(".sakk"):
        return re.sub(r'(?<=\[Round ")[34]', lambda number: SHOWN_ROUNDS[number[0]], text)
    if "crosstable" in name:
        titles = r"(?<=Round )[34]|[34](?=\. forduló)"
        return re.sub(titles, lambda number: SHOWN_ROUNDS[number[0]], text)
    delimiter = ";" if "excel" in name else ","
    written = io.StringIO()
    for time, number, *rest in csv.reader(io.StringIO(text, newline=""), delimiter=delimiter):
        row = [time, SHOWN_ROUNDS.get(number, number), *rest]
        csv.writer(written, delimiter=delimiter).writerow(row)
    return written.getvalue()


def corrected_export(release: str, file: Path, scratch: Path) -> Path:
    """The file itself, or a corrected copy of it in the folder `scratch`."""
    names_rounds = re.match(r"6-(crosstable|rulings|report\.json|games)", file.name)
    if release != "1.0.0" or not names_rounds:
        return file
    scratch.mkdir(exist_ok=True)
    copy = scratch / file.name
    copy.write_bytes(with_shown_rounds(file.name, file.read_bytes().decode()).encode())
    return copy
