import { once } from "node:events"
import { request } from "node:http"
import { expect, it } from "vitest"
import { loadledger, start } from "../support/command-line.ts"
import { embeddedDatabase, itOnServer } from "../support/databases.ts"
import { linesFrom, until } from "../support/loads.ts"
import { nasty, served, stalledRun } from "./serving.ts"

const statusWith = async (url, headers) =>
  (await once(request(url, { headers }).end(), "response"))[0].resume().statusCode

itOnServer("answers every path that it describes, in the shape that it describes", async () => {
  const { ledger, json, get } = await served()
  await (await stalledRun(ledger, nasty)).resume()
  await ledger.pin(nasty, "p")
  const { paths, components } = await json("/api/openapi.json")
  for (const [path, { get: operation }] of Object.entries(paths)) {
    const body = await json(
      ["/api/pipelines", "/api/projections"].includes(path)
        ? path
        : `${path}?${new URLSearchParams({ pipeline: nasty })}`,
    )
    const { properties } = operation.responses[200].content["application/json"].schema
    expect(Object.keys(body), path).toEqual(Object.keys(properties))
    const view = properties.items?.items?.$ref.split("/").at(-1)
    for (const row of view ? body.items : [])
      expect(Object.keys(row), path).toEqual(Object.keys(components.schemas[view].properties))
  }
  expect((await json("/api/pipelines")).items).toMatchObject([{ pipeline: nasty, run: 1, status: "running" }])
  expect(await (await get("/healthz")).json()).toEqual({ ok: true })
})

itOnServer("pages, and says what is wrong with a request", async () => {
  const { ledger, json, get } = await served()
  const { resume } = await stalledRun(ledger)
  for (const first of ["/api/events?limit=4", "/api/events?pipeline=orders&run=newest&limit=4"]) {
    const seen = []
    for (let page = { next: first }; page.next; seen.push(...page.items)) page = await json(page.next)
    expect(seen.map(({ seq }) => seq)).toEqual((await ledger.events()).map(({ seq }) => seq))
  }
  const newest = await json("/api/events?pipeline=orders&run=1&limit=2&descending=true")
  await resume()
  expect((await json(newest.next)).items[0].seq).toBe(newest.items[1].seq - 1)
  const statuses = {
    "/api/runs?limit=0": 400,
    "/api/runs?limit=x": 400,
    "/api/runs?pipelines=orders": 400,
    "/api/runs?pipeline=%00": 400,
    "/api/progress?pipeline=orders&stream=%00": 400,
    "/api/explain": 400,
    "/api/report?pipeline=orders&at=soon": 400,
    "/api/explain?pipeline=other": 404,
    "/api/progress?pipeline=orders&run=999999999999": 404,
    "/api/prune": 404,
    "/page/..%2f..%2fbin.js": 404,
    "/src/web/app.js": 404,
  }
  for (const [path, status] of Object.entries(statuses)) expect((await get(path)).status, path).toBe(status)
  expect((await get("/api/runs", { method: "DELETE" })).status).toBe(405)
})

itOnServer("gives metrics whose labels stay text", async () => {
  const { ledger, get } = await served()
  const { resume } = await stalledRun(ledger, nasty)
  const label = String.raw`pipeline="<img src=x onerror=alert(1)>\"'\\\\u001b[31m&/"`
  const scrape = async () => (await (await get("/metrics")).text()).replaceAll(label, "P")
  const stalled = await scrape()
  expect(stalled).toContain('loadledger_records{P,task="upload",state="staged"} 630\n')
  expect(stalled).toContain('loadledger_records_rejected{P,task="upload"} 0\n')
  expect(stalled).toContain("loadledger_pending_checkpoints{P} 1\n")
  expect(stalled).toContain("loadledger_run_attended{P} 1\n")
  expect(stalled).toMatch(/loadledger_run_condition\{P,kind="[a-z-]+"\} 1\n/)
  expect(Number(/oldest_pending_checkpoint_age_seconds\{P\} (.*)/.exec(stalled)[1])).toBeGreaterThan(0)
  await resume()
  expect(await scrape()).toMatch(/oldest_pending_checkpoint_age_seconds\{P\} 0\n.*duration_seconds_count\{P\} 1\n/s)
})

itOnServer("refuses a foreign Host header on loopback", async () => {
  const { url } = await served()
  const { port } = new URL(url)
  for (const host of [`localhost:${port}`, `127.0.0.1:${port}`, `[::1]:${port}`])
    expect(await statusWith(url, { host })).toBe(200)
  for (const host of ["evil.test", `127.0.0.1.evil.test:${port}`, "localhost.evil.test"])
    expect(await statusWith(url, { host })).toBe(403)
})

itOnServer("needs a token for any other address, and then asks every request for it", async () => {
  const { url, db, get, server } = await served({ env: { LOADLEDGER_TOKEN: "sesame" } })
  expect(await loadledger(["serve", "--host", "0.0.0.0", "--db", db])).toMatchObject({
    code: 2,
    stderr: expect.stringContaining("LOADLEDGER_TOKEN"),
  })
  for (const path of ["/", "/metrics", "/api/runs"]) {
    const statuses = [undefined, "Bearer sesam", "Bearer sesame", `Basic ${btoa("anyone:sesame")}`].map(
      (authorization) => statusWith(new URL(path, url), authorization && { authorization }),
    )
    expect(await Promise.all(statuses)).toEqual([401, 401, 200, 200])
  }
  expect((await get("/healthz")).status).toBe(200)
  expect(await loadledger(["serve", "--port", new URL(url).port, "--db", db])).toMatchObject({
    code: 2,
    stderr: expect.stringContaining("--port"),
  })
  expect(JSON.stringify(await server.signal("SIGTERM"))).not.toContain("sesame")
})

it("load --serve shows the embedded database from inside the load, and ends with it", async () => {
  const { db } = await embeddedDatabase()
  const load = start(["load", "-", "--table", "t", "--serve", "--port", "0", "--db", db])
  let said = ""
  load.child.stderr.on("data", (text) => (said += text))
  await load.said(/Serving at \S+\n/)
  load.child.stdin.write(`n\n${linesFrom(1, 10)}`)
  const explained = () =>
    fetch(`${/Serving at (\S+)/.exec(said)[1]}api/explain?pipeline=t`).then((response) => response.json())
  await until(explained).toMatchObject({ kind: "healthy" })
  load.child.stdin.end()
  expect((await load.ended).code).toBe(0)
})
