"""Prints python-times.txt: what Python 3.11 makes of some texts, in UTC. A text that it refuses has no third field."""

import sys
from datetime import date, datetime, time, timedelta
from itertools import product

assert sys.version_info[:2] == (3, 11)


def joined(*lists):
    return ["".join(parts) for parts in product(*(words.split("|") for words in lists))]


def utc(moment):
    return (moment.replace(tzinfo=None) - (moment.utcoffset() or timedelta())).isoformat()


READERS = {
    "date": lambda text: date.fromisoformat(text).isoformat(),
    "time": lambda text: utc(datetime.combine(date(2000, 1, 2), time.fromisoformat(text)))[11:],
    "date-time": lambda text: utc(datetime.fromisoformat(text)) + "Z",
}

TEXTS = {
    "date": joined("0050|1900|2020|2023", "-01-02|0102|-02-29|-04-31|-13-01|-0102|-W01|W01|-W53-7|W537|-W00-1|W018|-002"),
    "time": joined("03|0304|03:04|030405|T03:04:05|03:0405|24:00|03:60|03:04:60|3:04", "|.5|,123456789|:25|25")
    + joined("03:04|03:04:05.123456", "Z| +01|-0530|+05:30|-00:53:28|+010203.25|+00:00:00.5|+00:99|+23:59|+24:00|+5"),
    "date-time": joined("2024-01-02|20240102|2024-W01|2024-W01-2|2024W01|2024W012", "|T|T03| 03:04Z|-0304|103|😀0304+05"),
}

if __name__ == "__main__":
    for kind, texts in TEXTS.items():
        for text in texts:
            try:
                print(kind, text, READERS[kind](text), sep="\t")
            except ValueError:
                print(kind, text, sep="\t")
