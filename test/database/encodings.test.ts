import { randomBytes } from "node:crypto"
import { readdirSync, writeFileSync } from "node:fs"
import { join } from "node:path"
import fc from "fast-check"
import knex from "knex"
import pg from "pg"
import { describe, expect, onTestFinished } from "vitest"
import { fromKnex } from "../../src/adapters.ts"
import { type Ledger, splitTally } from "../../src/index.ts"
import { loadledger } from "../support/command-line.ts"
import { clientOn, itOnServer, ledgerOn, scratchFolder, server } from "../support/databases.ts"

interface EncodedDatabase {
  readonly db: string
  /** The first value of each row, as SQL shows it. */
  column(text: string): Promise<Array<unknown>>
}

const databaseIn = async (encoding: string): Promise<EncodedDatabase> => {
  const name = `test_${randomBytes(6).toString("hex")}`
  const admin = await new pg.Client(server.url).connect()
  await admin.query(`create database ${name} encoding '${encoding}' locale 'C' template template0`)
  onTestFinished(async () => {
    await admin.query(`drop database ${name} with (force)`)
    await admin.end()
  })
  const db = server.url.replace(/postgres$/, name)
  const client = await clientOn(db)
  return { db, column: async (text) => (await client.query({ text, rowMode: "array" })).rows.map(([value]) => value) }
}

const differencesIn = async (ledger: Ledger): Promise<Array<string>> =>
  (await ledger.verify()).flatMap(({ differences }) => differences)

const lines = (...messages: ReadonlyArray<object>): string =>
  messages.map((message) => `${JSON.stringify(message)}\n`).join("")

const schema = {
  type: "SCHEMA",
  stream: "t",
  key_properties: [],
  schema: { properties: { v: { type: "string" } } },
}

const record = (v: string): object => ({ type: "RECORD", stream: "t", record: { v } })

const name = `é€東한😀 ~U+D55C; ,"'}\\?`
const text = `${name} nul\0 half\ud800 \ufdd00041 ~U+007E; ~U+0041한 \\한 ¥‾ $1`
const plan = { streams: [name], tasks: { [name]: { reaches: "complete" } } } as const

describe.each(["LATIN1", "WIN1252", "SQL_ASCII", "EUC_JP", "EUC_KR", "EUC_TW", "EUC_JIS_2004"])("in %s", (encoding) => {
  itOnServer("any text comes back as it was given, also after a rebuild and through a pin", async () => {
    const ledger = await ledgerOn((await databaseIn(encoding)).db)
    const run = await ledger.startRun(name, plan)
    const [tally, rejected] = splitTally(await run.read(name, 2, { id: name }), 1)
    await run.checkpoint({ stream: name, cursor: text, manifest: [[text, text]] })
    const rejects = [{ source: text, raw: text, reason: text }]
    const report = { batch: name, state: "complete", tally, rejected, rejects } as const
    await run.task(name).record(report)
    expect(await run.task(name).record(report)).toEqual({ repeated: true })
    await run.fail(text)
    await ledger.pin(name, name)
    expect(await differencesIn(ledger)).toEqual([])
    await ledger.rebuild()

    expect(await ledger.runs({ pipeline: name })).toMatchObject([{ pipeline: name, error: text }])
    expect(await ledger.rejects({ pipeline: name })).toMatchObject([{ stream: name, task: name, ...rejects[0] }])
    expect(await ledger.pins({ pipeline: name })).toMatchObject([{ pin: name }])
    const resumed = await ledger.startRun(name, plan)
    const seeded = await ledger.startRun("한", { ...plan, seed: { pipeline: name, pin: name } })
    for (const next of [resumed, seeded])
      expect([next.cursor(name), await next.manifest()]).toEqual([text, new Map([[text, text]])])
    expect(await differencesIn(ledger)).toEqual([])
  })
})

describe("the stored form", () => {
  itOnServer.each([
    ["LATIN1", "é~U+20AC;~U+6771;~U+1F600;"],
    ["WIN1252", "é€~U+6771;~U+1F600;"],
    ["EUC_JP", "é~U+20AC;東~U+1F600;"],
    ["SQL_ASCII", "é€東😀"],
    ["UTF8", "é€東😀"],
  ])("escapes only what %s lacks", async (encoding, stored) => {
    const { db, column } = await databaseIn(encoding)
    await (await ledgerOn(db)).startRun("é€東😀")
    expect(await column("select pipeline from loadledger.runs")).toEqual([stored])
  })

  itOnServer("leaves alone the escapes of other programs, which an older ledger may hold", async () => {
    const { db, column } = await databaseIn("LATIN1")
    const foreign = "\\u6771 <U+6771> &#x6771; %E6%9D%B1 ~ ~U+00E9;"
    await (await ledgerOn(db)).startRun(foreign)
    expect(await column("select pipeline from loadledger.runs")).toEqual([foreign])
  })

  itOnServer("is never mistaken for text that resembles it", async () => {
    const ledger = await ledgerOn((await databaseIn("LATIN1")).db)
    const run = await ledger.startRun("p", { streams: ["s"] })
    const piece = fc.constantFrom("~", "~U+", "~U+6771", "007E;", "6771;", "110000;", ";", "東", "é", "\\", '"', "\0")
    await fc.assert(
      fc.asyncProperty(fc.string({ unit: piece, minLength: 1 }), async (cursor) => {
        const checkpoint = await run.checkpoint({ stream: "s", cursor })
        expect((await ledger.checkpoints({ pipeline: "p" })).at(-1)).toMatchObject({ checkpoint, cursor })
      }),
    )
  })

  itOnServer("has room for the longest names", async () => {
    const ledger = await ledgerOn((await databaseIn("LATIN1")).db)
    const long = String.fromCodePoint(...Array.from({ length: 255 }, (_, at) => 0x4e00 + ((at * 7919) % 20_000)))
    const run = await ledger.startRun(long, { streams: [long] })
    await run.commit({ stream: long, from: undefined, cursor: "1", records: 1 }, async () => {})
    expect((await ledger.resumePoint(long)).cursors).toEqual([{ stream: long, cursor: "1" }])
  })
})

describe("a caller's transaction in LATIN1", () => {
  const pending = async (db: string) => {
    const ledger = await ledgerOn(db)
    const run = await ledger.startRun(name, plan)
    const [tally, rejected] = splitTally(await run.read(name, 2), 1)
    await run.checkpoint({ stream: name, cursor: text })
    const rejects = [{ raw: text, reason: text }]
    const expectRecorded = async (): Promise<void> => {
      expect(await run.position(name)).toBe(text)
      expect(await ledger.rejects()).toMatchObject(rejects)
      expect(await differencesIn(ledger)).toEqual([])
    }
    const report = { batch: name, state: "complete", tally, rejected, rejects } as const
    return { task: run.task(name), report, expectRecorded }
  }

  itOnServer("is joined on a pg client", async () => {
    const { db } = await databaseIn("LATIN1")
    const { task, report, expectRecorded } = await pending(db)
    const transaction = await clientOn(db)
    await transaction.query("begin")
    await task.record(report, { transaction })
    await expect(task.record(report, { transaction })).rejects.toThrow("already complete")
    await transaction.query("commit")
    await expectRecorded()
  })

  itOnServer("is joined through an adapter", async () => {
    const { db } = await databaseIn("LATIN1")
    const { task, report, expectRecorded } = await pending(db)
    const own = knex({ client: "pg", connection: db })
    onTestFinished(() => own.destroy())
    await own.transaction(async (trx) => {
      await task.record(report, { transaction: fromKnex(trx) })
      await expect(task.record(report, { transaction: fromKnex(trx) })).rejects.toThrow("already complete")
    })
    await expectRecorded()
  })

  itOnServer("of `commit` has its cursor escaped, and never its rows", async () => {
    const { db, column } = await databaseIn("LATIN1")
    await column("create table t (v text)")
    const run = await (await ledgerOn(db)).startRun(name)
    const insert = (v: string): Promise<unknown> =>
      run.commit({ stream: name, from: undefined, cursor: text, records: 1 }, (tx) =>
        tx.query("insert into t values ($1)", [v]),
      )
    await expect(insert("東")).rejects.toThrow("has no equivalent")
    await insert("~U+6771;")
    expect([await run.position(name), await column("select v from t")]).toEqual([text, ["~U+6771;"]])
  })
})

describe("the commands in LATIN1", () => {
  itOnServer("reject a row that it cannot hold, load the others, and know the file again", async () => {
    const { db, column } = await databaseIn("LATIN1")
    const file = join(scratchFolder(), "東.csv")
    writeFileSync(file, "id,v\n1,é\n2,東京\n3,c\n")
    const load = ["load", file, "--table", "t", "--pipeline", "京", "--max-errors", "1", "--db", db]
    expect(await loadledger(load)).toMatchObject({ code: 3 })
    expect(await column("select raw from loadledger.rejects")).toEqual(["2,~U+6771;~U+4EAC;"])
    expect(await (await ledgerOn(db)).rejects()).toMatchObject([{ pipeline: "京", raw: "2,東京" }])
    expect(await loadledger(load)).toMatchObject({ code: 0 })
    expect(await column("select v from t order by id")).toEqual(["é", "c"])
    expect(await loadledger(["verify", "--db", db])).toMatchObject({ code: 0 })
  })

  itOnServer("keep the location of objects", async () => {
    const { db } = await databaseIn("LATIN1")
    const [file, folder] = [join(scratchFolder(), "a.csv"), join(scratchFolder(), "東京")]
    writeFileSync(file, "id,v\n1,東京\n")
    const load = ["load", file, "--to", folder, "--db", db]
    expect([await loadledger(load), await loadledger(load)]).toMatchObject([{ code: 0 }, { code: 0 }])
    expect(await (await ledgerOn(db)).objects()).toMatchObject([{ url: expect.stringContaining("東京") }])
    expect(readdirSync(folder)).not.toEqual([])
    expect(await loadledger(["verify", "--db", db])).toMatchObject({ code: 0 })
  })

  itOnServer("echo and print a tap's state as it was sent", async () => {
    const { db, column } = await databaseIn("LATIN1")
    const input = lines(schema, record("é"), { type: "STATE", value: { after: "東京" } })
    const said = { code: 0, stdout: '{"after":"東京"}\n' }
    expect(await loadledger(["singer", "--pipeline", "p", "--db", db], { input })).toMatchObject(said)
    expect(await loadledger(["cursor", "p", "--db", db])).toMatchObject(said)
    expect(await column("select v from melty.t")).toEqual(["é"])
  })
})
