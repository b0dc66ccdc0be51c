import { readdirSync, readFileSync, realpathSync, writeFileSync } from "node:fs"
import { join } from "node:path"
import { gunzipSync } from "node:zlib"
import * as Effect from "effect/Effect"
import { describe, expect, it } from "vitest"
import { dataError } from "../../../domain/load-error.ts"
import { jsonLines } from "../../../src/destinations.ts"
import { branch, Ledger } from "../../../src/effect.ts"
import { expectSoon, range, sink } from "../../runtime/harness.ts"
import { loadledger, startProgram } from "../../support/command-line.ts"
import { freshDatabase, itOnServer, ledgerOn, scratchFolder } from "../../support/databases.ts"
import { gate, loadObjects, numbers, valuesIn } from "./harness.ts"

const setUp = async () => {
  const [{ db }, folder] = [await freshDatabase(), realpathSync(scratchFolder())]
  const names = () => readdirSync(folder).toSorted()
  return {
    db,
    folder,
    names,
    load: (options) => loadObjects(db, folder, options),
    files: () => names().map((name) => readFileSync(join(folder, name))),
  }
}

const broken = () => Effect.fail(dataError("The disk is gone."))

/** Runs `action` in place of a store's `nth` call of one kind, counting from 1. */
const atCall = (name, nth, action) => (store) => {
  let calls = 0
  return { ...store, [name]: (...args) => (++calls === nth ? action(store[name](...args)) : store[name](...args)) }
}

describe("objects in a directory", () => {
  it("hold one checkpoint each, sort in input order, and add up to the receipts", async () => {
    const { db, load, files, names, folder } = await setUp()
    await load({ source: numbers(250, 100), flush: { rows: 10 }, objects: { partSize: 64 } })
    expect(valuesIn(files())).toEqual(range(250))
    const ledger = await ledgerOn(db)
    expect(await ledger.objects()).toEqual(
      [
        [100, 290],
        [100, 400],
        [50, 200],
      ].map(([records, bytes], index) => ({
        pipeline: "p",
        run: 1,
        checkpoint: index + 1,
        stream: "s",
        url: join(folder, names()[index]),
        records,
        bytes,
      })),
    )
    expect((await ledger.receipts()).at(-1)).toMatchObject({
      output: "commit",
      rows: 250,
      bytes: 890,
      accuracy: "exact",
    })
  })

  const fourParts = (store) => ({ ...store, limits: { ...store.limits, count: 4 } })
  const choosy = { ...jsonLines(), open: () => ({ ...jsonLines().open(), accepts: (n) => n % 45 !== 0 }) }

  it.for([
    { where: "at their size", objects: { objectSize: 100 }, records: [40, 40, 20] },
    { where: "at the last part allowed", objects: { partSize: 20 }, alter: fourParts, records: [30, 30, 30, 10] },
    { where: "where the writer refuses an item", objects: { format: choosy }, records: [45, 45, 10] },
  ])("end $where", async ({ objects, alter, records }) => {
    const { load, files } = await setUp()
    await load({ source: numbers(100, 100), flush: { rows: 10 }, objects, alter })
    expect(files().map((file) => valuesIn([file]).length)).toEqual(records)
    expect(valuesIn(files())).toEqual(range(100))
  })

  it("keep streams apart, reject what has no JSON, and are not made for nothing", async () => {
    const { db, load, files } = await setUp()
    const source = Effect.fnUntraced(function* (feed) {
      yield* feed.emit("a", [1, undefined, 2])
      yield* feed.emit("b", ["x"])
      yield* feed.emit("c", [1n])
      yield* feed.end("b")
      yield* feed.checkpoint({ cursor: "shared" })
      yield* feed.emit("a", [3])
    })
    await load({ source, objects: { format: jsonLines({ gzip: true }) } })
    expect(new Set(files().map((file) => gunzipSync(file).toString()))).toEqual(new Set(["1\n2\n", '"x"\n', "3\n"]))
    const ledger = await ledgerOn(db)
    const objects = (await ledger.objects()).map(
      ({ checkpoint, stream, records }) => `${checkpoint} ${stream} ${records}`,
    )
    expect(objects.toSorted()).toEqual(["1 a 2", "1 b 1", "2 a 1"])
    expect(await ledger.rejects()).toMatchObject([{ stream: "a" }, { stream: "c" }])
  })

  it("are removed when their run fails, even complete ones that another output kept from release", async () => {
    const { load, files, names } = await setUp()
    const allComplete = () => expectSoon(() => names().filter((name) => !name.startsWith("."))).toHaveLength(4)
    const failing = sink([], {
      map: ({ items }) => (items[0] < 20 ? Effect.void : Effect.andThen(Effect.promise(allComplete), broken())),
    })
    await expect(load({ source: numbers(40, 10), around: (it) => branch(it, failing) })).rejects.toThrow("disk is gone")
    expect(valuesIn(files())).toEqual(range(20))
    await load({ source: numbers(40, 7) })
    expect(valuesIn(files())).toEqual(range(40))
  })

  it("leave no upload behind when their run is interrupted", async () => {
    const { load, files } = await setUp()
    const controller = new AbortController()
    const interrupt = () =>
      Effect.andThen(
        Effect.sync(() => controller.abort()),
        Effect.never,
      )
    const loading = load({
      source: numbers(40, 10),
      alter: atCall("complete", 2, interrupt),
      signal: controller.signal,
    })
    await expect(loading).rejects.toThrow(/interrupt/i)
    expect(valuesIn(files())).toEqual(range(10))
  })

  it("are written by the manual's example, once however often it runs", async () => {
    const { db, folder, files } = await setUp()
    const [, example] = /```ts\n(.*?)```/s.exec(readFileSync("docs/objects.md", "utf8"))
    const options = { cwd: process.cwd(), env: { LOADLEDGER_DB: db, EXPORT_TO: folder } }
    const run = () => startProgram(process.execPath, ["--input-type=module", "--eval", example], options).ended
    expect([await run(), await run()]).toMatchObject([{ code: 0 }, { code: 0 }])
    expect(valuesIn(files().map((file) => gunzipSync(file)))).toEqual(range(6).map((id) => ({ id })))
  })

  it("leave no upload behind when their output is detached", async () => {
    const { load, files } = await setUp()
    const detach = () =>
      Ledger.use((ledger) => ledger.joinRun("p", 1)).pipe(
        Effect.flatMap((run) => run.detach("commit", "It hangs.")),
        Effect.andThen(Effect.never),
      )
    await load({ source: numbers(40, 10), around: (it) => branch(it, sink()), alter: atCall("complete", 2, detach) })
    expect(valuesIn(files())).toEqual(range(10))
  })

  it("that were left behind are found by verify, and removed by the next run, which spares all else", async () => {
    const { db, load, folder, files, names } = await setUp()
    writeFileSync(join(folder, ".theirs.upload"), "")
    const alter = (store) => ({ ...atCall("complete", 2, Effect.andThen(broken))(store), abort: broken })
    await expect(load({ source: numbers(20, 10), alter })).rejects.toThrow("The disk is gone.")
    const verify = async () => JSON.parse((await loadledger(["verify", "--json", "--db", db])).stdout)
    expect(await verify()).toMatchObject({
      ok: false,
      stores: [
        { location: folder, objects: 1, differences: [expect.stringContaining("an object that run 1 never released")] },
      ],
    })
    await load({ source: numbers(20, 4) })
    expect(valuesIn(files())).toEqual(range(20))
    expect(names()[0]).toBe(".theirs.upload")
    expect(await verify()).toMatchObject({ ok: true, stores: [{ objects: 4, differences: [] }] })
  })

  itOnServer.for(["begin", "send", "complete"])(
    "are safe from a worker that wakes at %s after a takeover",
    async (call) => {
      const { load, files, names } = await setUp()
      const pause = gate()
      const alter = atCall(call, 1, (proceed) => Effect.andThen(Effect.promise(pause.pass), proceed))
      const paused = load({ source: numbers(10, 10), alter }).catch((error) => error)
      await pause.reached
      await load({ source: numbers(10, 4), takeover: true })
      const before = names()
      pause.open()
      expect(await paused).toMatchObject({ code: "RUN_SUPERSEDED" })
      expect([names(), valuesIn(files())]).toEqual([before, range(10)])
    },
  )
})
