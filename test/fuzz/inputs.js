const lines = (...messages) => messages.map((message) => `${JSON.stringify(message)}\n`).join("")

const record = {
  id: 1,
  price: 1.5,
  ok: true,
  at: "2024-02-29T10:00:00.123456+01:00",
  day: "2024-02-29",
  text: 'a "b"\té\u0000😀',
  tags: ["x"],
  more: { a: null },
}

export const properties = {
  id: { type: "integer" },
  price: { type: ["number", "null"] },
  ok: { type: "boolean" },
  at: { type: "string", format: "date-time" },
  day: { type: "string", format: "date" },
  text: { type: "string" },
  tags: { type: "array", items: { type: "string" } },
  more: { type: "object" },
}

/** Good inputs, for the fuzzer to spoil. */
export const samples = {
  files: [
    'id,name,at,price\r\n1,"a ""b""\nc",2024-02-29 10:00:00+01,1.50\r\n2, é ,2024-03-01T00:00Z,-7E+3\r\n',
    "sep=;\nid;Tag;Preis\n1;31.01.2024;1,5\n2;01.02.2024;2,25\n",
    'a\tb\n"Al" Smith\tTRUE\n\\N\tfalse\n',
    lines(record, { id: 2 }, record),
    JSON.stringify([record, { id: 2, new: [[]] }], null, 1),
  ],
  singer: [
    lines(
      { type: "SCHEMA", stream: "s", schema: { properties }, key_properties: ["id"] },
      { type: "RECORD", stream: "s", record, version: 1, time_extracted: record.at },
      { type: "STATE", value: { s: 1 } },
      { type: "RECORD", stream: "s", record: { id: 2 } },
      { type: "ACTIVATE_VERSION", stream: "s", version: 1 },
    ),
  ],
  airbyte: [
    lines(
      {
        type: "RECORD",
        record: {
          stream: "s",
          emitted_at: 1,
          data: record,
          meta: { changes: [{ field: "id", change: "NULLED", reason: "x" }] },
        },
      },
      {
        type: "STATE",
        state: {
          type: "STREAM",
          stream: { stream_descriptor: { name: "s" }, stream_state: { id: 1 } },
          sourceStats: { recordCount: 1 },
        },
      },
      {
        type: "TRACE",
        trace: { type: "STREAM_STATUS", stream_status: { stream_descriptor: { name: "s" }, status: "COMPLETE" } },
      },
    ),
  ],
}

const tokens = [
  ...Array.from('"\\,;|\t\r\n {}[]:-.0e\0é\u2028\ufeff'),
  '""',
  "\\u0000",
  "\\ud800",
  "\\u",
  "null",
  "true",
  "[]",
  "{}",
  '{"a":',
  "1e999999",
  "9223372036854775808",
  "0000-00-00",
  '"__proto__"',
  '"constructor"',
].map((token) => Buffer.from(token))

const value = /"(?:[^"\\]|\\.)*"|-?\d[\d.]*|true|null/g
const values = [
  "null",
  "0",
  "-1",
  "1.5",
  "1e400",
  '""',
  '"x"',
  '"__proto__"',
  '"\\u0000"',
  "[]",
  "{}",
  "[null]",
  '{"type":[]}',
  "true",
]

/** A few edits: of bytes, of whole JSON values, and now and then a very long repeat. */
export const spoil = (text, { between, chance, oneOf }) => {
  let bytes = Buffer.from(chance(0.5) ? text.replace(value, (old) => (chance(0.04) ? oneOf(...values) : old)) : text)
  for (let edits = between(0, 3); edits > 0; edits--) {
    const from = between(0, bytes.length)
    const piece = oneOf(
      oneOf(...tokens),
      Buffer.of(between(0, 255)),
      bytes.subarray(between(0, from), from).subarray(0, 40),
      Buffer.alloc(0),
    )
    const middle = Buffer.concat(Array.from({ length: chance(0.03) ? between(2, 30_000) : 1 }, () => piece))
    bytes = Buffer.concat([bytes.subarray(0, from), middle, bytes.subarray(from + oneOf(0, 0, 1, between(0, 20)))])
  }
  return bytes
}
