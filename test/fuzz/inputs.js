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
  either: {
    anyOf: [{ type: "string", format: "time", maxLength: 9 }, { type: "integer", minimum: 0 }, { type: "null" }],
  },
}

export const catalog = {
  streams: [
    {
      stream: { name: "s", json_schema: { properties }, source_defined_primary_key: [["id"]] },
      sync_mode: "incremental",
      destination_sync_mode: "append_dedup",
      cursor_field: ["at"],
      generation_id: 2,
      minimum_generation_id: 0,
    },
    { stream: { name: "t", namespace: "n" }, sync_mode: "full_refresh", destination_sync_mode: "overwrite" },
  ],
}

/** Good inputs, for the fuzzer to spoil. */
export const samples = {
  files: [
    'id,name,at,price\r\n1,"a ""b""\nc",2024-02-29 10:00:00+01,1.50\r\n2, é ,2024-03-01T00:00Z,-7E+3\r\n',
    "sep=;\nid;Tag;Preis\n1;31.01.2024;1,5\n2;01.02.2024;2,25\n",
    'a\tb\n"Al" Smith\tTRUE\n\\N\tfalse\n',
    lines(record, { id: 2 }, record),
    JSON.stringify([record, { id: 2, new: [[]] }], null, 1),
    JSON.stringify({ meta: { next: null }, data: { items: [record, record] } }),
  ],
  singer: [
    lines(
      { type: "SCHEMA", stream: "s", schema: { properties }, key_properties: ["id"] },
      { type: "RECORD", stream: "s", record, version: 1, time_extracted: record.at },
      { type: "STATE", value: { s: 1 } },
      { type: "RECORD", stream: "s", record: { id: 2 } },
      { type: "ACTIVATE_VERSION", stream: "s", version: 1 },
    ),
    `${lines({ type: "SCHEMA", stream: "s", schema: { properties } })}WARNING {'a': 1} {"level": "info"}
{"type": "RECORD", "stream": "s", "record": {"price": NaN, "tags": [Infinity], "more": {"a": -Infinity}}}\n`,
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
      { type: "LOG", log: { level: "WARN", message: "slow" } },
      { type: "CONTROL", control: { type: "CONNECTOR_CONFIG", connectorConfig: { config: { token: "next one" } } } },
      { type: "RECORD", record: { stream: "t", namespace: "n", emitted_at: 2, data: { at: "29 Feb 2024" } } },
      {
        type: "TRACE",
        trace: {
          type: "STREAM_STATUS",
          stream_status: { stream_descriptor: { name: "t", namespace: "n" }, status: "COMPLETE" },
        },
      },
    ),
  ],
}
