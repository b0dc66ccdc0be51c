// The dumps in test/surface/half-done were made from these very records. Add new inputs, and leave these as they are.

const range = (first, last) => Array.from({ length: last - first + 1 }, (_, index) => first + index)
const pick = (values, n) => values[n % values.length]
const day = (n) => `2024-02-${String(1 + (n % 29)).padStart(2, "0")}`

/** Every sixth record repeats a key: by turns that of the record before it, and that of one from the start. */
const idOf = (n) => (n % 12 === 0 ? n / 12 : n % 6 === 0 ? n - 1 : n)

/** Types are guessed from the first 8 MiB. Blank lines put record 38 beyond that, and keep the records small. */
const padded = (first, last, lineOf) =>
  range(first, last)
    .map((n) => `${lineOf(n)}\n${n % 4 === 1 && n < 38 ? `${" ".repeat(2 ** 20)}\n` : ""}`)
    .join("")

const name = (n) => pick([`plain ${n}`, `"Smith, ""Al"" ${n}"`, "", '""', `"two\nlines ${n}"`, `Zoë \\N ${n}`], n + 1)
const amount = (n) => pick([`${n}.50`, `-${n}.00`, "", "0.10", "1234567890.25"], n)
const quantity = (n) => (n === 38 ? "2.5" : n)

const firstLine = (n) =>
  n === 10 ? "10,too,many,fields,in,this,line" : [idOf(n), name(n), amount(n), quantity(n), `${day(n)} 10:30`].join()
const secondLine = (n) =>
  [quantity(n), idOf(n), amount(n), name(n), pick(["true", "FALSE", ""], n), `${day(n)}T23:59:59.125+05:30`].join()
const secondHeader = "quantity,id,amount,name,Is Paid,shipped_at\n"

const jsonLine = (n) =>
  `{"id":${idOf(n)},"name":${pick([`"n\\"${n}"`, "null", '""', '"Zo\\u00eb"'], n)},"amount":${n}.10,` +
  `"code":${n === 38 ? '"A-38"' : 100 + n},"doc":${pick([`{"a":{"b":[${n},1.50]}}`, "[]", "null"], n)}` +
  `${n >= 42 ? `,"late":"${day(n)}"` : ""}}`

export const files = {
  "earlier.csv": () => "id,name,amount,quantity,legacy\n1,old,1.00,1,a\n25,old,2.00,2,b\n900,old,3.00,3,c\n",
  "orders-1.csv": () => `id,name,amount,quantity,ordered_at\n${padded(1, 20, firstLine)}`,
  "orders-2.csv": () => secondHeader + padded(21, 48, secondLine),
  "orders.jsonl": () => padded(1, 48, jsonLine),
}

/** The first records of the 48 that go through a pipe. */
export const pipedCsv = (records = 48) => secondHeader + padded(1, records, secondLine)

/**
 * Both connectors send a user and an event for each number, and their states after every fourth. One that is held
 * stops after `held`, which leaves records that no state covers. None covers the last two numbers either.
 */
export const numbers = { held: 15, coveredWhenHeld: 12, last: 22 }

const typed = (type, format) => ({ type: [type, "null"], format })
const userFields = {
  id: typed("integer"),
  name: typed("string"),
  score: typed("integer"),
  seen: typed("string", "date-time"),
}
const eventFields = { kind: typed("string"), amount: typed("number"), doc: typed("object") }

const user = (n, score, more = "") =>
  `{"id":${idOf(n)},"name":${pick([`"user ${n}"`, "null", `"O'\\"${n}\\\\"`], n)},"score":${score},` +
  `"seen":"${day(n === 18 ? 0 : n)}T10:00:00.123456+02:00"${more}}`

/** The events 3 and 4 are alike in every field, and both must stay. */
const event = (number) => {
  const n = number === 4 ? 3 : number
  return `{"kind":"event ${n}","amount":${pick([`${n}.50`, "12345678901234567890.10"], n)},"doc":{"n":[${n},null]}}`
}

const earlierUsers = [1, 17, 900].map((id) => `{"id":${id},"name":"old","score":0,"seen":"2020-01-01T00:00:00Z"}`)
const earlierEvent = '{"kind":"old","amount":1.0,"doc":{}}'

const singerSchema = (stream, properties, keys) =>
  JSON.stringify({ type: "SCHEMA", stream, schema: { properties }, key_properties: keys })
const singerRecord = (stream, record) =>
  `{"type":"RECORD","stream":"${stream}","time_extracted":"2024-03-01T00:00:00Z","record":${record}}`

/** From the number 14 on, a score may have decimals and there is an email. */
const usersSchemaAt = (n) =>
  singerSchema("users", n < 14 ? userFields : { ...userFields, score: typed("number"), email: typed("string") }, ["id"])

export const singer = {
  earlier: [
    usersSchemaAt(0),
    singerSchema("events", eventFields, []),
    ...earlierUsers.map((one) => singerRecord("users", one)),
    singerRecord("events", earlierEvent),
  ],
  lines: (state, last) => {
    const first = (state?.n ?? 0) + 1
    return [
      usersSchemaAt(first),
      singerSchema("events", eventFields, []),
      ...range(first, last).flatMap((n) => [
        ...(n === 14 ? [usersSchemaAt(n)] : []),
        singerRecord("users", n < 14 ? user(n, n) : user(n, `${n}.50`, `,"email":"${n}@example.com"`)),
        singerRecord("events", event(n)),
        ...(n % 4 === 0 ? [JSON.stringify({ type: "STATE", value: { n } })] : []),
      ]),
    ]
  },
}

const streams = ["users", "events"]
const airbyteRecord = (stream, data, n = 0) =>
  `{"type":"RECORD","record":{"stream":"${stream}","emitted_at":${1_700_000_000_000 + n},"data":${data}}}`
const statuses = (status) =>
  streams.map((name) =>
    JSON.stringify({
      type: "TRACE",
      trace: { type: "STREAM_STATUS", emitted_at: 0, stream_status: { stream_descriptor: { name }, status } },
    }),
  )
const airbyteState = (name, n) => ({ type: "STREAM", stream: { stream_descriptor: { name }, stream_state: { n } } })

/** The scores 7 and 19 do not fit their column. */
const airbyteData = { users: (n) => user(n, n % 12 === 7 ? '"many"' : n), events: event }

export const airbyte = {
  earlier: [
    ...earlierUsers.map((one) => airbyteRecord("users", one)),
    airbyteRecord("events", earlierEvent),
    ...statuses("COMPLETE"),
  ],
  statesAt: (n) => streams.map((name) => airbyteState(name, n)),
  lines: (states, last) => {
    const positionOf = (name) =>
      states?.find(({ stream }) => stream.stream_descriptor.name === name)?.stream.stream_state?.n ?? 0
    const linesOf = (name, n) => [
      airbyteRecord(name, airbyteData[name](n), n),
      ...(n % 4 === 0 ? [JSON.stringify({ type: "STATE", state: airbyteState(name, n) })] : []),
    ]
    return [
      ...statuses("STARTED"),
      ...range(1, last).flatMap((n) => streams.flatMap((name) => (n > positionOf(name) ? linesOf(name, n) : []))),
      ...(last === numbers.last ? statuses("COMPLETE") : []),
    ]
  },
  /** The events have no key, so they are appended where the users are deduplicated. */
  catalog: (mode, generations) => ({
    streams: [
      { name: "users", properties: userFields, mode, primary_key: [["id"]], cursor_field: ["seen"] },
      { name: "events", properties: eventFields, mode: mode === "append_dedup" ? "append" : mode },
    ].map(({ name, properties, mode, ...keys }) => ({
      stream: { name, json_schema: { properties } },
      sync_mode: "incremental",
      destination_sync_mode: mode,
      ...keys,
      ...generations,
    })),
  }),
}

export const textOf = (lines) => lines.map((line) => `${line}\n`).join("")
