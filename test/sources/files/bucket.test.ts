import { gzipSync } from "node:zlib"
import { parquetWriteBuffer } from "hyparquet-writer"
import { afterAll, beforeAll, beforeEach, describe, expect, inject, it, onTestFinished, vi } from "vitest"
import { killAt } from "../../crash/killing.ts"
import { itOnServer } from "../../support/databases.ts"
import { linesFrom, workspace } from "../../support/loads.ts"
import { xlsxOf, zipOf, zstdOf } from "../../support/packed-files.js"
import { numbers } from "../../support/pipelines.ts"
import { s3ProxyTo } from "../../support/s3-proxy.ts"
import { awsEnvironment, startS3, weed } from "../../support/s3-server.js"

const csv = (first, last) => `n\n${linesFrom(first, last)}`

/** The numbers from `first` to `last`, in each kind of file. */
const kinds = {
  "a.csv.gz": (first, last) => gzipSync(csv(first, last)),
  "a.csv.zst": (first, last) => zstdOf(Buffer.from(csv(first, last))),
  "a.zip": (first, last) => zipOf({ "1.csv": csv(first, first), "2.csv": csv(first + 1, last) }),
  "a.xlsx": (first, last) => xlsxOf({ Sheet1: [["n"], ...numbers(first, last).map((n) => [n])] }),
  "a.parquet": (first, last) =>
    Buffer.from(
      parquetWriteBuffer({ columnData: [{ name: "n", type: "INT32", data: numbers(first, last) }], rowGroupSize: 25 }),
    ),
}

const tally = async ({ rows }) => (await rows("select count(*), count(distinct n) from t"))[0]

itOnServer.for(Object.keys(kinds))("%s goes on after a kill, with each record once", async (name) => {
  const space = await workspace()
  const path = space.file(name, kinds[name](1, 100))
  const args = ["load", path, "--table", "t", "--batch-rows", "10", "--partitions", "1"]
  expect(await killAt(space, args, "cutAfter", /CheckpointReleased/, 4)).toBe("SIGKILL")
  const before = await space.count()
  expect([before > 0, (await space.load(path)).read, await tally(space)]).toEqual([true, 100 - before, "100,100"])
  expect((await space.load(path)).read).toBe(0)
})

describe.skipIf(!weed)("objects in a bucket", () => {
  let server
  beforeAll(async () => void (server = await startS3(inject("scratch"))))
  afterAll(() => server?.stop())
  beforeEach(() => {
    for (const name of Object.keys(process.env)) if (name.startsWith("AWS_")) vi.stubEnv(name, undefined)
    for (const [name, value] of Object.entries(awsEnvironment)) vi.stubEnv(name, value)
    onTestFinished(() => vi.unstubAllEnvs())
  })

  const setUp = async (decide = () => {}) => {
    const [space, bucket, proxy] = [await workspace(), await server.bucket(), await s3ProxyTo(server.endpoint, decide)]
    return {
      ...space,
      proxy,
      put: (Key, Body) => bucket.send("PutObject", { Key, Body }),
      load: (key, options) => space.load(`s3://${bucket.name}/${key}`, { endpoint: proxy.endpoint, ...options }),
    }
  }

  it("of every kind load from a prefix, and a rerun fetches none of the text", async () => {
    const space = await setUp()
    for (const [at, name] of Object.keys(kinds).entries())
      await space.put(`in/${name}`, kinds[name](10 * at, 10 * at + 9))
    for (const other of ["in-old/a.csv", "in/.hidden.csv", "in/_SUCCESS"]) await space.put(other, csv(0, 0))
    await space.load("in", { allFormats: true })
    expect(await tally(space)).toBe("50,50")
    const before = space.proxy.seen.get
    expect([(await space.load("in/")).read, space.proxy.seen.get - before]).toEqual([0, 1])
  })

  it("are named singly or by the start of their keys, and a missing one is an error", async () => {
    const { put, load, rows } = await setUp()
    for (const n of [1, 2, 30]) await put(`day ${n}+.csv`, csv(n, n))
    await load("day 1+.csv")
    await load("day 3*")
    expect(await rows()).toEqual(["1", "30"])
    await expect(load("day 4.csv")).rejects.toThrow("holds no data files")
  })

  it("that have grown give their new lines, and corrected ones are replaced", async () => {
    const { put, load, rows } = await setUp()
    for (const [first, last, read] of [
      [1, 2, 2],
      [1, 3, 1],
      [4, 5, 2],
    ]) {
      await put("a.csv", csv(first, last))
      expect((await load("a.csv", { lineage: true, replace: true })).read).toBe(read)
    }
    expect(await rows("select n from t order by 1")).toEqual(["4", "5"])
  })

  it("are read through throttling and replies that break off", async () => {
    const space = await setUp((operation, count) => operation === "get" && ["cut", "throttle", undefined][count % 3])
    await space.put("a.csv", csv(1, 200_000))
    await space.load("a.csv")
    expect(await tally(space)).toBe("200000,200000")
  })

  it("fail the load if they change while they are read", async () => {
    const space = await setUp(async (operation, count) => {
      if (operation === "get" && count === 1) await space.put("a.csv", csv(100_001, 300_000))
    })
    await space.put("a.csv", csv(1, 200_000))
    await expect(space.load("a.csv")).rejects.toThrow("a.csv has changed while it was being read")
  })

  it("go on where an interrupted load was", async () => {
    const space = await setUp()
    await space.put("a.csv", `${csv(1, 30)}x\n${linesFrom(31, 40)}`)
    const options = { types: { n: "integer" }, batchRows: 10 }
    await expect(space.load("a.csv", options)).rejects.toThrow("line 32")
    expect([(await space.load("a.csv", { ...options, maxErrors: 1 })).read, await tally(space)]).toEqual([11, "40,40"])
  })
})
