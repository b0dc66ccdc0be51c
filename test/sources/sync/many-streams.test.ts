import { expect, onTestFinished } from "vitest"
import { readSingerConfig } from "../../../infra/protocols/singer/config.ts"
import { singerOver } from "../../../src/sources/singer.ts"
import { query } from "../../pipeline/matrix-runs.js"
import { itOnServer as it } from "../../support/databases.ts"
import { loadMessages } from "../../support/messages.ts"
import { startPostgres } from "../../support/postgres-server.js"
import { linesOf, record, schema, state } from "../singer/target.ts"

const streams = 400

const serverWith = async (settings) => {
  const server = await startPostgres({ settings })
  onTestFinished(() => server.stop())
  return server.url
}

const load = (db) => {
  const names = Array.from({ length: streams }, (_, at) => `t${at}`)
  const messages = names.flatMap((name) => [
    schema(name, { id: "integer", [`of_${name}`]: "string" }, ["id"]),
    record(name, { id: 1, [`of_${name}`]: name }),
  ])
  const config = readSingerConfig([{ default_target_schema: "public" }])
  const input = ReadableStream.from([Buffer.from(linesOf([...messages, state(1)]))])
  return loadMessages(db, (channel) => singerOver(channel, config), input, { pipeline: "p", gatherMs: 500 }).done
}

// Postgres's defaults have room for about 12,800 locks, which 3,000 streams must fit in. These settings have 1,700.
it("loads 400 streams under one state, with room for four locks each", async () => {
  const db = await serverWith({ max_connections: 20, max_locks_per_transaction: 20 })
  const { error, echoed } = await load(db)
  expect([error, echoed]).toEqual([undefined, ["1"]])
  const count =
    "(xpath('//n/text()', query_to_xml('select count(*) as n from ' || tablename, true, true, '')))[1]::text"
  expect(await query(db, `select ${count}, count(*) from pg_tables where schemaname = 'public' group by 1`)).toEqual([
    ["1", String(streams)],
  ])
})
