"""Writes digests.json: for each Parquet file, a hash of the values that pyarrow reads, spelled as Postgres prints them.

    python make-digests.py $LOADLEDGER_CORPUS/parquet-testing/*.parquet encodings-*.parquet
"""

import datetime, decimal, hashlib, json, math, pathlib, sys

import pyarrow as pa
import pyarrow.parquet as pq

CYCLE_DAYS = 146_097


def dumps(value):
    return json.dumps(value, ensure_ascii=False, separators=(",", ":"))


def moment(scalar):
    """Python's own dates end with the year 9999, but the calendar repeats after 400 years."""
    rate = {"ms": 10**3, "us": 10**6, "ns": 10**9}[scalar.type.unit]
    seconds, ticks = divmod(scalar.value, rate)
    cycles, seconds = divmod(seconds, CYCLE_DAYS * 86_400)
    time = datetime.datetime(1970, 1, 1) + datetime.timedelta(seconds=seconds)
    fraction = f".{ticks * 10**9 // rate:09}".rstrip("0").rstrip(".")
    return f"{time.year + 400 * cycles:04}{time:-%m-%d %H:%M:%S}{fraction}"


def text(scalar):
    if not scalar.is_valid:
        return None
    if pa.types.is_nested(scalar.type):
        return jsonb(scalar)
    if pa.types.is_timestamp(scalar.type):
        return moment(scalar)
    value = scalar.as_py()
    if isinstance(value, bool):
        return dumps(value)
    if isinstance(value, bytes):
        return "\\x" + value.hex()
    if isinstance(value, float):
        return format(decimal.Decimal(repr(value + 0.0)).normalize(), "f")
    return format(value, "f") if isinstance(value, decimal.Decimal) else str(value)


def members(pairs):
    ordered = sorted(pairs, key=lambda pair: (len(pair[0].encode()), pair[0].encode()))
    return "{" + ", ".join(f"{dumps(key)}: {jsonb(value)}" for key, value in ordered) + "}"


def jsonb(scalar):
    if not scalar.is_valid:
        return "null"
    if pa.types.is_map(scalar.type):
        return members(zip(map(text, scalar.values.field(0)), scalar.values.field(1)))
    if pa.types.is_struct(scalar.type):
        return members(scalar.items())
    if pa.types.is_nested(scalar.type):
        return "[" + ", ".join(map(jsonb, scalar.values)) + "]"
    value = scalar.as_py()
    is_bare = isinstance(value, (int, float, decimal.Decimal)) and math.isfinite(value)
    return text(scalar) if is_bare else dumps(text(scalar))


def table_of(path):
    if path.stem != "int96_from_spark":
        return pq.ParquetFile(path).read()
    # pyarrow overflows on this file. Its description lists the right values, in microseconds.
    listed = path.with_suffix(".md").read_text().split("correspond to:")[1].split("```")[1]
    return pa.table({"a": pa.array(json.loads(f"[{listed}]"), pa.timestamp("us"))})


def rows_of(path):
    table = table_of(path)
    return list(zip(*([text(scalar) for scalar in column] for column in table.columns)))


if __name__ == "__main__":
    paths = sorted(map(pathlib.Path, sys.argv[1:]), key=lambda path: path.name)
    digests = {path.name: hashlib.sha256(dumps(rows_of(path)).encode()).hexdigest()[:32] for path in paths}
    pathlib.Path(__file__).with_name("digests.json").write_text(json.dumps(digests, indent=2) + "\n")
