import { createHash } from "node:crypto"
import { writeFileSync } from "node:fs"
import { join } from "node:path"
import * as Effect from "effect/Effect"
import { afterAll, beforeAll, beforeEach, describe, expect, inject, it, onTestFinished, vi } from "vitest"
import { exitCodeOf } from "../../../src/cli/execute.ts"
import { expectSoon, range } from "../../runtime/harness.ts"
import { loadledger, start } from "../../support/command-line.ts"
import { freshDatabase, itOnServer, ledgerOn, scratchFolder } from "../../support/databases.ts"
import { s3ProxyTo } from "../../support/s3-proxy.ts"
import { awsEnvironment, startS3, weed } from "../../support/s3-server.js"
import { gate, loadObjects, numbers, valuesIn } from "./harness.ts"

const MiB = 2 ** 20
let server

const setUp = async () => {
  const [{ db, query }, bucket] = await Promise.all([freshDatabase(), server.bucket()])
  const address = `s3://${bucket.name}/lake/events`
  return {
    db,
    query,
    bucket,
    address,
    load: ({ endpoint = server.endpoint, to = address, ...options }) =>
      loadObjects(db, to, { via: { endpoint }, ...options }),
    expectOnly: async (values) => {
      expect(valuesIn(await bucket.contents())).toEqual(values)
      expect(await bucket.uploads()).toEqual([])
    },
  }
}

describe.skipIf(!weed)("objects in a bucket", () => {
  beforeAll(async () => void (server = await startS3(inject("scratch"))))
  afterAll(() => server?.stop())
  beforeEach(() => {
    for (const name of Object.keys(process.env)) if (name.startsWith("AWS_")) vi.stubEnv(name, undefined)
    for (const [name, value] of Object.entries(awsEnvironment)) vi.stubEnv(name, value)
    onTestFinished(() => vi.unstubAllEnvs())
  })

  itOnServer("an object and an upload whose records the database has lost are removed by the next run", async () => {
    const { db, query, bucket, load, expectOnly } = await setUp()
    const stopping = (feed) => Effect.andThen(numbers(10, 10)(feed), Effect.never)
    await expect(load({ source: stopping, onReleased: () => Effect.fail(new Error("Cut off.")) })).rejects.toThrow(
      "Cut off.",
    )
    const [[key]] = await query("select key from loadledger.object")
    const lost = (count) => `lake/events/${key.replace(/^(\d+)-\d+-\d+/, `$1-00000001-0000000${count}`)}`
    await bucket.send("PutObject", { Key: lost(2), Body: "10\n" })
    await bucket.send("CreateMultipartUpload", { Key: lost(3) })
    await bucket.send("PutObject", { Key: `lake/events/${key}.done`, Body: "-1\n" })
    const { code, stdout } = await loadledger(["verify", "--db", db], { env: awsEnvironment })
    expect([code, stdout.match(/has lost its record/g)?.length]).toEqual([1, 2])
    await load({ source: numbers(20, 10) })
    await expectOnly([...range(10), -1, ...range(10, 10)])
  })

  it.for([
    [
      "a missing bucket",
      { to: "s3://no-such-bucket/x" },
      2,
      /^Cannot find the bucket "no-such-bucket" at http.*Create it/,
    ],
    [
      "a wrong secret",
      { env: { AWS_SECRET_ACCESS_KEY: "wrong" } },
      2,
      /^Access to the bucket .* was refused.*credentials/,
    ],
    ["no credentials", { env: { AWS_ACCESS_KEY_ID: undefined } }, 2, /^There are no credentials.*AWS_ACCESS_KEY_ID/],
    ["a server that hangs up", { fault: "drop" }, 75, /^Cannot reach the bucket .* try again\.$/],
    ["parts under 5 MiB", { objects: { partSize: MiB } }, 2, /takes parts of 5 MiB to 5 GiB, not of 1,048,576 bytes/],
  ])("says so before anything is read, given %s", async ([, { env = {}, fault, ...options }, code, message]) => {
    const { load } = await setUp()
    const { endpoint } = await s3ProxyTo(server.endpoint, () => fault)
    for (const [name, value] of Object.entries(env)) vi.stubEnv(name, value)
    const source = vi.fn(() => Effect.void)
    const error = await load({ endpoint, source, ...options }).catch((error) => error)
    expect([exitCodeOf(error), error.message]).toEqual([code, expect.stringMatching(message)])
    expect(source).not.toHaveBeenCalled()
  })

  // A new server holds its first part back for about 15 seconds.
  it("sends 12 MiB as three parts of one object, within a budget of 1 MiB, though a part's reply is lost", async () => {
    const { db, load, bucket, address } = await setUp()
    const { endpoint, seen } = await s3ProxyTo(server.endpoint, (what, n) => what === "send" && n === 0 && "lose")
    const lines = range(192).map((n) => `${n}`.padEnd(2 ** 16 - 3, "."))
    await load({
      endpoint,
      to: `s3://${bucket.name}//lake/events/`,
      source: (feed) => feed.emit("s", lines),
      budgetBytes: MiB,
      objects: { partSize: 5 * MiB },
    })
    const [Key] = await bucket.keys()
    expect(seen).toMatchObject({ begin: 1, send: 4, complete: 1 })
    expect((await bucket.read(Key)).equals(Buffer.from(lines.map((line) => `"${line}"\n`).join("")))).toBe(true)
    expect(await bucket.send("HeadObject", { Key })).toMatchObject({ ContentType: "application/x-ndjson" })
    expect(await (await ledgerOn(db)).objects()).toMatchObject([
      { url: `${address}/${Key.split("/").at(-1)}`, bytes: 12 * MiB, records: 192 },
    ])
  })

  it.for(["throttle", "error", "drop", "lose", "cut"])(
    "stores each record once, and leaves no upload open, when the first two of each request meet with: %s",
    async (fault) => {
      const { load, expectOnly } = await setUp()
      const { endpoint, seen } = await s3ProxyTo(server.endpoint, (_, earlier) => earlier < 2 && fault)
      await load({ endpoint, source: numbers(30, 10) })
      await expectOnly(range(30))
      expect(seen.begin).toBe(5)
    },
  )

  it("stores the object although the first Complete gets status 200, an error and a line end", async () => {
    const { load, expectOnly } = await setUp()
    const failure = { status: 200, body: "<Error><Code>InternalError</Code><Message>Try again.</Message></Error>\n" }
    const { endpoint } = await s3ProxyTo(server.endpoint, (what, n) => what === "complete" && n === 0 && failure)
    await load({ endpoint, source: numbers(10, 10) })
    await expectOnly(range(10))
  })

  it("loads into a bucket that wants a part's MD5, and refuses the newer checksums", async () => {
    const { load, expectOnly } = await setUp()
    const refusal = { status: 400, body: "<Error><Code>InvalidRequest</Code><Message>Send an MD5.</Message></Error>" }
    const { endpoint } = await s3ProxyTo(server.endpoint, (what, _, { headers, body }) => {
      const lacksMd5 = what === "send" && headers["content-md5"] !== createHash("md5").update(body).digest("base64")
      return (lacksMd5 || Object.keys(headers).some((name) => name.includes("checksum"))) && refusal
    })
    await load({ endpoint, source: numbers(10, 10) })
    await expectOnly(range(10))
  })

  it("settles a lost reply to Complete by looking at the object", async () => {
    const { load, expectOnly } = await setUp()
    const { endpoint, seen } = await s3ProxyTo(server.endpoint, (what) => what === "complete" && "lose")
    await load({ endpoint, source: numbers(20, 10) })
    await expectOnly(range(20))
    expect(seen.complete).toBe(2)
  })

  it("gives up on a server that stays down, and the next run removes its own leftovers and nothing else", async () => {
    const { db, query, load, bucket } = await setUp()
    let isDown = false
    const { endpoint } = await s3ProxyTo(server.endpoint, (what, earlier) => {
      if (isDown) return "error"
      isDown = what === "complete" && earlier === 1
      return isDown && "lose"
    })
    const failure = await load({ endpoint, source: numbers(30, 10) }).catch((error) => error)
    expect([exitCodeOf(failure), failure.message]).toEqual([75, expect.stringMatching(/^Cannot reach the bucket/)])
    expect(await bucket.keys()).toHaveLength(2)
    const verified = await loadledger(["verify", "--db", db], { env: awsEnvironment })
    expect(verified.stdout).toContain("They could not be checked. Cannot reach")

    const [[leftover]] = await query("select key from loadledger.object where since = 1")
    const foreign = [`lake/events/${leftover}.bak`, "lake/events/notes.txt"]
    for (const Key of foreign) await bucket.send("PutObject", { Key, Body: "theirs" })
    for (const Key of foreign) await bucket.send("CreateMultipartUpload", { Key })
    await bucket.send("CreateMultipartUpload", { Key: `lake/events/${leftover}` })
    const rivalFails = await s3ProxyTo(server.endpoint, (what) => ["send", "abort"].includes(what) && "error")
    await expect(load({ endpoint: rivalFails.endpoint, pipeline: "rival", source: numbers(5, 5) })).rejects.toThrow(
      "Cannot reach",
    )
    const [[rivals]] = await query("select key from loadledger.object where pipeline = 'rival'")

    await load({ source: numbers(30, 7) })
    expect(valuesIn(await bucket.contents())).toEqual(range(30))
    expect(await bucket.keys()).toEqual(expect.arrayContaining(foreign))
    expect(new Set(await bucket.uploads())).toEqual(new Set([...foreign, `lake/events/${rivals}`]))
  })

  itOnServer.for(["begin", "send", "complete"])(
    "lets a worker that was paused before %s change nothing once another has taken over",
    async (pausedAt) => {
      const { db, load, expectOnly } = await setUp()
      const pause = gate()
      const { endpoint } = await s3ProxyTo(server.endpoint, (what) => (what === pausedAt ? pause.pass() : undefined))
      const paused = load({ endpoint, source: numbers(10, 10) }).catch((error) => error)
      await pause.reached
      await load({ source: numbers(10, 4), takeover: true })
      const ledger = await ledgerOn(db)
      const events = await ledger.events()
      pause.open()
      expect(await paused).toMatchObject({ code: "RUN_SUPERSEDED" })
      await expectOnly(range(10))
      expect(await ledger.events()).toEqual(events)
    },
  )

  it("verifies them at the endpoint that it remembers, and remembers no credential", async () => {
    const { db, query, load, bucket, address } = await setUp()
    await load({ source: numbers(30, 10) })
    const verify = () => loadledger(["verify", "--db", db], { env: awsEnvironment })
    expect(await verify()).toMatchObject({
      code: 0,
      stderr: "",
      stdout: expect.stringContaining(`${address} has 3 objects, as the ledger says.`),
    })
    const [first, second] = await bucket.keys()
    await bucket.send("DeleteObject", { Key: first })
    await bucket.send("PutObject", { Key: second, Body: "short" })
    expect(await verify()).toMatchObject({
      code: 1,
      stdout: expect.stringMatching(/2 differences:\n.*is missing\.\n.*has 5 bytes, but the ledger says 30\./),
    })
    expect(await query("select distinct options from loadledger.object")).toEqual([
      [`{"endpoint": "${server.endpoint}"}`],
    ])
  })

  describe("from the command line", () => {
    // Each takes 1 KiB.
    const rows = range(40, 10).map((id) => ({ id, pad: ".".repeat(1005) }))
    const commandOf = ({ db, address }) => {
      const file = join(scratchFolder(), "rows.jsonl")
      writeFileSync(file, rows.map((row) => `${JSON.stringify(row)}\n`).join(""))
      return (endpoint, ...flags) =>
        start(["load", file, "--to", address, "--endpoint", endpoint, "--db", db, ...flags], { env: awsEnvironment })
    }

    it("has each record once after a kill at the third of four objects, and a rerun with other sizes", async () => {
      const { db, address, bucket, expectOnly } = await setUp()
      const load = commandOf({ db, address })
      const { endpoint } = await s3ProxyTo(server.endpoint, async (what, earlier) => {
        if (what === "complete" && earlier === 2) await killed.signal("SIGKILL")
      })
      const killed = load(endpoint, "--batch-rows", "2", "--object-size", "10KiB")
      expect(await killed.ended).toMatchObject({ code: "SIGKILL" })
      await expectSoon(bucket.keys).toHaveLength(3)
      expect(await load(server.endpoint, "--batch-rows", "1", "--object-size", "7KiB").ended).toMatchObject({ code: 0 })
      await expectOnly(rows)
      expect((await bucket.contents()).map((text) => valuesIn([text]).length)).toEqual([10, 10, 7, 7, 6])
    })

    itOnServer("is not changed by a stopped process that wakes after a takeover", async () => {
      const { db, address, bucket, expectOnly } = await setUp()
      const load = commandOf({ db, address })
      const pause = gate()
      const { endpoint } = await s3ProxyTo(server.endpoint, (what, n) => what === "complete" && n === 1 && pause.pass())
      const stopped = load(endpoint, "--batch-rows", "2", "--object-size", "10KiB")
      await pause.reached
      stopped.child.kill("SIGSTOP")
      expect(await load(server.endpoint, "--takeover").ended).toMatchObject({ code: 0 })
      const keys = await bucket.keys()
      pause.open()
      expect(await stopped.signal("SIGCONT")).toMatchObject({
        code: 1,
        stderr: expect.stringMatching(/taken over/),
      })
      await expectOnly(rows)
      expect(await bucket.keys()).toEqual(keys)
    })
  })
})
