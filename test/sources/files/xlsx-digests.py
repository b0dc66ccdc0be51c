"""Prints a digest of the values that openpyxl reads from each sheet of the workbooks in a folder.

    python xlsx-digests.py "$LOADLEDGER_CORPUS/readxl" > xlsx-digests.json

A digest covers the rows and columns that have a value, as compact JSON. Each value is spelled as Postgres would.
"""
import datetime, hashlib, json, pathlib, sys

import openpyxl


def spelled(value):
    if isinstance(value, bool):
        return str(value).lower()
    if isinstance(value, float) and value.is_integer():
        return str(int(value))
    if isinstance(value, datetime.datetime):
        return str(value).removesuffix(" 00:00:00")
    return None if value is None else str(value)


def filled(rows):
    keep = lambda lines: [line for line in lines if any(value is not None for value in line)]
    return keep(zip(*keep(zip(*rows))))


def hashed(rows):
    return hashlib.sha256(json.dumps(filled(rows), ensure_ascii=False, separators=(",", ":")).encode()).hexdigest()[:16]


def digest(sheet):
    rows = filled([[spelled(value) for value in row] for row in sheet.values])
    return {"columns": len(rows[0]), "all": hashed(rows), "belowHeader": hashed(rows[1:])} if rows else None


digests = {
    path.name: [digest(sheet) for sheet in openpyxl.load_workbook(path, data_only=True)]
    for path in sorted(pathlib.Path(sys.argv[1]).glob("*.xlsx"))
}
print(json.dumps(digests, indent=2))
