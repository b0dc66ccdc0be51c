import assert from "node:assert/strict"
import { Readable } from "node:stream"
import * as Effect from "effect/Effect"
import { withLabel } from "../../../build/domain/messages/labels.js"
import { parseMoment } from "../../../build/domain/read/moment.js"
import { placesIn, startBefore } from "../../../build/domain/read/place.js"
import { commonDateFormats, dateFormat } from "../../../build/domain/rows/date-formats.js"
import { commonNumberFormats } from "../../../build/domain/rows/notation.js"
import { escapingOutside } from "../../../build/infra/database/escaping.js"
import { changesSession, controlsTransaction } from "../../../build/infra/ledger/transaction-control.js"
import { clockIn, momentIn } from "../../../build/infra/protocols/airbyte/time-patterns.js"
import { cursorOf, positionIn } from "../../../build/infra/protocols/postgres/position.js"
import { batchFiles } from "../../../build/infra/protocols/singer/batch-files.js"
import { localDate, utcTimeOfDay, utcTimestamp } from "../../../build/infra/protocols/singer/iso-times.js"
import { authorOf } from "../../../build/infra/storage/object-names.js"
import { bucketAt } from "../../../build/infra/storage/open-store.js"
import { insistOnResults, NoResult } from "../../../build/infra/storage/s3/s3-replies.js"
import { columnType } from "../../../build/infra/tables/column.js"
import { partsOf } from "../../../build/infra/tables/table-name.js"
import { byteSize, milliseconds } from "../../../build/src/cli/flags/flag-values.js"
import { parseQuery } from "../../../build/src/web/parameters.js"
import { spoil } from "../spoil.js"

/** A target from pairs of a reader and its samples. */
const reading =
  (...pairs) =>
  async (dice) => {
    const [read, ...samples] = dice.oneOf(...pairs)
    await read(String(spoil(dice.oneOf(...samples), dice)))
  }

const all =
  (...readers) =>
  (text) => {
    for (const read of readers) read(text)
  }

export const times = reading(
  [(pattern) => dateFormat(pattern)?.toIso("29/02/2024"), "DD/MM/YYYY", "MMM DD, YY", "YYYYMMDD"],
  [all(...commonDateFormats.map(({ toIso }) => toIso)), "29/02/2024 1:02:03.5 PM +01:00", "Feb 29, 2024"],
  [all(utcTimestamp, localDate, utcTimeOfDay), "9999-12-31T23:00:00.123456-01:30", "2024W091 1000Z", "T10:00:00,5+01"],
  [all(momentIn, clockIn), "2024 Feb 29 BC 10:00:00.123 Europe/Paris", "+12024-02-29T24:00 GMT+1", "10:00:00 PST"],
  [parseMoment, "2024-02-29 10:00:00.5+01", "17"],
)

export const numbers = reading([
  all(...commonNumberFormats.map(({ toPlain }) => toPlain)),
  "+1.234.567,50e-3",
  "1 234,5",
])

const position = (text) => {
  const found = positionIn(text)
  if (found) assert.deepEqual(positionIn(cursorOf(found)), found, "A position has changed on its way through a cursor.")
}

export const positions = reading(
  [position, cursorOf({ system: "7:1", lsn: 2 ** 40, last: { lsn: 2 ** 32, microseconds: 1e15 } })],
  [(text) => placesIn(Buffer.from(text).toString("base64url"), "p"), JSON.stringify([["p", startBefore(1, 0)]])],
)

const escaping = escapingOutside(new Set([0xe9]))
const objectName = "00000001-00000000-00000001-0123456789abcdef0123456789abcdef.jsonl"

export const names = reading(
  [partsOf, '"a ""b""".c', "Shop.orders"],
  [columnType, "numeric(12,2)", "timestamp(3) with time zone", "character varying(9)[]"],
  [(text) => authorOf(text, "ledger", "p"), objectName],
  [(text) => Effect.runPromise(bucketAt(text, { endpoint: "http://127.0.0.1" })), "s3://lake/a/b"],
  [(text) => batchFiles({ format: "jsonl" }, [`file://batches/${text}`], assert.fail), "a%20b.jsonl"],
  [(text) => assert.equal(escaping.restore(escaping.escape(text)), text), "é 東 ~U+6771; ~U+007E; 😀"],
)

export const sql = reading([
  all(controlsTransaction, changesSession),
  `/* commit */ select e'\\'', "a;", $x$ end $x$; -- begin\nset local a = 1; rollback to s`,
])

const parameters = { required: ["pipeline"], optional: ["run", "label", "at", "state"] }

export const flags = reading(
  [milliseconds, "1.5s"],
  [byteSize, "8.5 MiB"],
  [withLabel, "team=data"],
  [(text) => parseQuery(new URLSearchParams(text), parameters), "pipeline=p&run=1&label=a%3Db&at=17&state=staged"],
)

const s3Reply = (text) => {
  const response = { statusCode: 200, headers: {}, body: Readable.from([Buffer.from(text)]) }
  const add = (middleware) => middleware(async () => ({ response }), { commandName: "ListObjectsV2Command" })({})
  return insistOnResults({ middlewareStack: { add } }).catch((error) => assert(error instanceof NoResult, error))
}

export const s3Replies = reading([
  s3Reply,
  '<?xml version="1.0"?>\n<ListBucketResult xmlns="x"><Name>a</Name></ListBucketResult>',
  "<Error><Code>SlowDown</Code></Error>",
])
