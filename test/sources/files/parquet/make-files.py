"""Writes the small Parquet files in this folder with pyarrow, since the tests cannot count on having it."""

import pathlib, uuid
from decimal import Decimal

import pyarrow as pa
import pyarrow.parquet as pq


def write(name, columns, **options):
    path = pathlib.Path(__file__).with_name(f"{name}.parquet")
    pq.write_table(pa.table(columns), path, store_schema=False, write_statistics=False, **options)


def column(kind, *values):
    return pa.array(values, kind)


nan, inf = float("nan"), float("inf")
write("numbers", {
    "i8": column(pa.int8(), -128, 127, None),
    "i64": column(pa.int64(), -2**63, 2**53 + 1, -2**53 + 1),
    "u32": column(pa.uint32(), 2**32 - 1, 0, None),
    "u64": column(pa.uint64(), 2**64 - 1, 0, None),
    "d9": column(pa.decimal128(9, 2), Decimal("-0.05"), Decimal("9999999.90"), None),
    "d18": column(pa.decimal128(18, 18), Decimal("-0.999999999999999999"), Decimal("1e-18"), None),
    "d76": column(pa.decimal256(76, 6), Decimal("-" + "9" * 70 + ".000001"), Decimal("-1.5"), None),
    "f16": column(pa.float16(), 0.333251953125, -inf, None),
    "f32": column(pa.float32(), 0.1, nan, None),
    "f64": column(pa.float64(), 0.1 + 0.2, inf, -0.0),
    "none": column(pa.int64(), None, None, None),
}, store_decimal_as_integer=True)

write("times", {
    "day": column(pa.date32(), -719162, 2932896),
    "far_day": column(pa.date32(), -719163, 2**31 - 1),
    "ms": column(pa.timestamp("ms"), -1, 253402300799999),
    "us": column(pa.timestamp("us", "Asia/Tokyo"), 1, 253402300799999999),
    "ns": column(pa.timestamp("ns"), -1000, 1700000000123456000),
    "fine": column(pa.timestamp("ns", "UTC"), -1, 1700000000123456789),
    "far": column(pa.timestamp("us", "UTC"), -62135596800000001, 253402300800000000),
    "clock": column(pa.time64("ns"), 1, 86399999999999),
})
write("int96", {"at": column(pa.timestamp("us"), -1, 253402300799999999)}, use_deprecated_int96_timestamps=True)

write("texts", {
    "text": column(pa.string(), "2024-01-31", 'é "\\\n😀', ""),
    "bytes": column(pa.binary(), b"\xff\x00", b"abc", b""),
    "id": column(pa.uuid(), uuid.UUID(int=2**127 + 10).bytes, None, None),
    "json": column(pa.json_(), '{"n":\n0.12345678901234567890}', '"a"', "12345678901234567890"),
})

exact = pa.struct({"d": pa.decimal128(30, 1), "at": pa.timestamp("ns", "UTC"), "b": pa.binary(), "f": pa.float64()})
write("nested", {
    "list": column(pa.list_(pa.list_(pa.uint64())), [[2**64 - 1, None], [], None], [], None),
    "struct": column(exact, {"d": Decimal("1" * 29 + ".0"), "at": 1, "b": b"\xff", "f": nan}, {}, None),
    "by_number": column(pa.map_(pa.int64(), pa.string()), [(2**63 - 1, "a"), (-1, None)], [], None),
    "by_list": column(pa.map_(pa.list_(pa.string()), pa.bool_()), [(["a"], True)], [], None),
})

write("flawed", {
    "text": column(pa.binary(), b"caf\xe9", b"b", b"c", b"d").view(pa.string()),
    "json": column(pa.json_(), "1", "{", "3", "4"),
    "map": column(pa.map_(pa.string(), pa.int8()), [], [], [("k", 1), ("k", 2)], []),
})

write("no-rows", {"n": column(pa.int32()), "at": column(pa.timestamp("us", "UTC")), "s": column(pa.string())})

rows = range(150)
mixed = {
    "a": pa.array([None if n % 7 == 0 else (n * 2654435761) % 2**32 - 2**31 for n in rows], pa.int32()),
    "b": [n**8 * (-1) ** n for n in rows],
    "c": [n % 40 / 4 for n in rows],
    "d": [None if n < 64 else f"name {n % 20}" for n in rows],
    "e": [f"prefix {n // 3}" for n in rows],
    "f": [None if n % 5 == 0 else n % 3 == 0 for n in rows],
    "g": [None if n % 9 == 0 else [{"x": x, "y": str(n % 2)} for x in range(n % 4)] for n in rows],
}
paged = {"data_page_size": 1, "write_batch_size": 64, "write_page_checksum": True}
codecs = dict(zip(["a", "b", "c", "d", "e", "f"], ["snappy", "gzip", "brotli", "zstd", "lz4", "none"]))
delta = ["DELTA_BINARY_PACKED", "DELTA_BINARY_PACKED", "BYTE_STREAM_SPLIT", "DELTA_LENGTH_BYTE_ARRAY", "DELTA_BYTE_ARRAY"]
write("encodings-1", mixed, compression=codecs, row_group_size=100, **paged)
write("encodings-2", mixed, compression=codecs, data_page_version="2.0", use_dictionary=False,
      column_encoding=dict(zip(mixed, delta)), **paged)

# A page of 6 MiB in each column, in a few hundred bytes.
write("large-pages", {f"c{at}": ["x" * 6 * 2**20, f"{at}", None] for at in range(7)}, compression="brotli")
