// A load through the library: node program.js '<options as JSON>'. It prints a line for each page that it has read.
import { openLedger } from "../../../dist/src/index.js"
import { recordsAfter, total } from "./records.js"

const { db, source, input, table, mode, objects, isOwnSql } = JSON.parse(process.argv[2])

function* pages({ cursor }) {
  for (let from = Number(cursor("t") ?? 0); from < total; from += 10) {
    console.error(`${from + 10} rows`)
    yield { stream: "t", rows: recordsAfter(from, from + 10), cursor: String(from + 10) }
  }
}

const insert = async (rows, transaction) => {
  await transaction.query("insert into t select * from json_populate_recordset(null::t, $1)", [JSON.stringify(rows)])
}

const loop = async (run) => {
  let from = run.cursor("t")
  for (const { rows, cursor } of pages({ cursor: () => from })) {
    await run.commit({ stream: "t", from, cursor, records: rows.length }, (transaction) => insert(rows, transaction))
    from = cursor
  }
}

const load = async (ledger) => {
  const destinations = await import("../../../dist/src/destinations.js")
  const key = mode === "upsert" ? ["id"] : undefined
  await ledger.load({
    pipeline: "p",
    source: source === "pages" ? pages : (await import("../../../dist/src/sources.js"))[source](...input),
    into: [
      table && (isOwnSql ? destinations.transactional(insert) : destinations.postgresTables({ table, mode, key })),
      objects && destinations.objects(objects.address, objects.options),
    ].filter(Boolean),
    batchRows: 10,
  })
}

const ledger = await openLedger({ db })
await (source === "loop" ? ledger.withRun("p", loop) : load(ledger))
await ledger.close()
