import { once } from "node:events"
import { existsSync, readFileSync } from "node:fs"
import { request } from "node:http"
import { join } from "node:path"
import { expect, it } from "vitest"
import { methods } from "../../src/calls/methods.ts"
import { maxBodyMiB } from "../../src/web/call-route.ts"
import { checkout } from "../support/checkout.js"
import { loadledger, startProgram } from "../support/command-line.ts"
import { clientOn, itOnServer, scratchFolder } from "../support/databases.ts"
import { until } from "../support/loads.ts"
import { served } from "./serving.ts"

const env = { LOADLEDGER_TOKEN: "sesame" }
const bearer = { authorization: "Bearer sesame" }

/** `post` gives the status, and the answer or the error's code. `call` gives the answer of a call that must succeed. */
const writable = async (flags = ["--write", "--debug"]) => {
  const serving = await served({ env }, flags)
  const post = async (path, body = "", headers = bearer) => {
    const response = await serving.get(`/api/call/${path}`, { method: "POST", headers, body, duplex: "half" })
    const answer = await response.json()
    return [response.status, answer?.error?.code ?? answer]
  }
  const call = async (path, input) => {
    const [status, answer] = await post(path, JSON.stringify(input))
    expect(status, `${path}: ${answer}`).toBe(200)
    return answer
  }
  return { ...serving, post, call }
}

itOnServer("the Python example keeps the books, and its second run resumes", async () => {
  const { url, ledger } = await writable()
  const example = join(checkout, "docs/examples/books.py")
  const python = (more) => startProgram("python3", [example], { env: { ...env, LOADLEDGER_URL: url, ...more } }).ended
  expect(await python()).toMatchObject({ code: 0, stdout: expect.stringContaining("order 5\nRun 1 resumed") })
  expect(await python()).toMatchObject({ code: 0, stdout: "Run 2 resumed after page 3.\n" })
  expect(await python({ LOADLEDGER_TOKEN: "x" })).toMatchObject({ code: 1, stderr: expect.stringMatching(/^UNAUTH/) })
  expect((await ledger.runs()).map(({ status, recordsComplete }) => [status, recordsComplete])).toEqual([
    ["finished", 5],
    ["finished", 0],
  ])
  expect(readFileSync(example, "utf8").split("\n").length).toBeLessThan(40)
})

itOnServer("takes calls side by side, answers as the command does, and keeps no run alive", async () => {
  const { db, query, ledger, get, post, call } = await writable()
  expect(await call("start?pipeline=p", { streams: ["s"], hosts: ["eu"] })).toBe(1)
  const job = "pipeline=p&run=1&host=eu"
  const read = (id) => call(`read?${job}`, { stream: "s", records: 2, id: `r${id}` })
  const [tally] = await Promise.all(Array.from({ length: 40 }, (_, index) => read(index % 20)))
  expect(await ledger.streams()).toMatchObject([{ recordsRead: 40 }])
  const json = '{"stream": "s", "records": 2, "id": "r0"}'
  const { stdout } = await loadledger(["call", "p", "read", json, "--run", "1", "--host", "eu", "--db", db])
  expect(JSON.parse(stdout)).toEqual(tally)

  // The lock holds a call up inside the server, which is when a handle on its run exists.
  const client = await clientOn(db)
  await client.query("begin")
  const joined = await ledger.joinRun("p", 1)
  await joined.ensureOpen({ transaction: client })
  await joined.leave()
  const held = read("held")
  const waiting =
    "select count(*) from pg_stat_activity where datname = current_database() and wait_event_type = 'Lock'"
  await until(() => query(waiting)).toEqual([["1"]])
  expect(await (await get("/metrics", { headers: bearer })).text()).toContain('run_attended{pipeline="p"} 0\n')
  await client.query("rollback")
  await held

  expect(await call("start?pipeline=p", {})).toBe(2)
  expect(await post(`finish?${job}`)).toEqual([409, "RUN_SUPERSEDED"])
})

itOnServer("describes its methods, says what is wrong with a call, and lets no page write", async () => {
  const { ledger, server, get, post, call } = await writable()
  const { paths } = await (await get("/api/openapi.json", { headers: bearer })).json()
  expect(Object.keys(paths).filter((path) => paths[path].post)).toEqual(methods.map((name) => `/api/call/${name}`))

  await ledger.startRun("alive")
  await call("start?pipeline=p", { streams: ["s"] })
  const [run, invalid] = ["pipeline=p&run=1", [400, "INVALID_ARGUMENT"]]
  for (const [expected, ...sent] of [
    [[200, null], `cursor?${run}`],
    [[200, []], `spool?${run}`],
    [invalid, "finish?pipeline=p"],
    [invalid, "finish?pipeline=p&run=newest"],
    [invalid, `finish?${run}&host=stranger`],
    [invalid, `finish?${run}&token=sesame`],
    [invalid, `finish?${run}`, "[]"],
    [invalid, `finish?${run}`, "{"],
    [invalid, `read?${run}`, '{"stream": "s", "record": 1}'],
    [invalid, "start?pipeline=caf%e9"],
    [invalid, "start?pipeline=a&pipeline=b"],
    [invalid, `cursor?${run}`, '{"steam": "s"}'],
    [invalid, `checkpoint?${run}`, Buffer.from('{"cursor": "\xff"}', "latin1")],
    [[404, "INVALID_ARGUMENT"], "finish?pipeline=p&run=9"],
    [[404, "NOT_FOUND"], `constructor?${run}`],
    [[409, "PIPELINE_BUSY"], "start?pipeline=alive"],
    [[409, "UNBALANCED"], `finish?${run}`],
    [[401, "UNAUTHORIZED"], "start?pipeline=p", "", {}],
    [[401, "UNAUTHORIZED"], "start?pipeline=p", "", { authorization: `Basic ${btoa("anyone:sesame")}` }],
    [[403, "FOREIGN_ORIGIN"], "start?pipeline=p", "", { ...bearer, origin: "http://localhost:1" }],
    [[403, "FOREIGN_ORIGIN"], "start?pipeline=p", "", { ...bearer, origin: "null" }],
  ])
    expect(await post(...sent), JSON.stringify(sent)).toEqual(expected)
  expect((await get("/api/call/start?pipeline=p", { headers: bearer })).status).toBe(405)
  expect((await get("/api/runs", { method: "POST", headers: bearer })).status).toBe(405)
  expect(await ledger.runs({ pipeline: "p" })).toMatchObject([{ status: "running" }])
  expect(JSON.stringify(await server.signal("SIGTERM"))).not.toContain("sesame")
})

itOnServer("takes a cursor of 16 MiB in chunks, and refuses a body over the limit however it comes", async () => {
  const { url, post, call } = await writable()
  const cursor = "c".repeat(16 * 2 ** 20)
  await call("start?pipeline=p", { streams: ["s"] })
  const chunks = new Blob([JSON.stringify({ stream: "s", cursor })]).stream()
  expect(await post("checkpoint?pipeline=p&run=1", chunks)).toEqual([200, 1])

  const statusOf = async (headers, mebibytes) => {
    const sending = request(`${url}api/call/start?pipeline=p`, { method: "POST", headers: { ...bearer, ...headers } })
    const spaces = Buffer.alloc(2 ** 20, " ")
    for (let sent = 0; sent < mebibytes; sent++) sending.write(spaces)
    sending.write(" ")
    const [{ statusCode }] = await once(sending, "response")
    sending.on("error", () => {}).destroy()
    return statusCode
  }
  expect(await statusOf({ "content-length": maxBodyMiB * 2 ** 20 + 1 }, 0)).toBe(413)
  expect(await statusOf({}, maxBodyMiB)).toBe(413)
  expect(await call("start?pipeline=p", {})).toBe(2)
})

itOnServer("refuses every call without --write", async () => {
  const { post, ledger } = await writable([])
  expect(await post("start?pipeline=p")).toEqual([405, "READ_ONLY"])
  expect(await ledger.runs()).toEqual([])
})

it("--write does not start without a token, and makes no database", async () => {
  const db = join(scratchFolder(), "db")
  const ended = await loadledger(["serve", "--write", "--port", "0", "--db", db], { env: { LOADLEDGER_TOKEN: "" } })
  expect(ended).toMatchObject({ code: 2, stderr: expect.stringContaining("LOADLEDGER_TOKEN") })
  expect(existsSync(db)).toBe(false)
})
