import { once } from "node:events"
import { readFileSync } from "node:fs"
import { connect } from "node:net"
import { createServer } from "node:tls"
import { expect, it, onTestFinished } from "vitest"
import { certificateFor } from "../faults/servers.ts"
import { loadledger, start } from "../support/command-line.ts"
import { clientOn, serverDatabase } from "../support/databases.ts"
import { linesFrom, until, workspace } from "../support/loads.ts"
import { freePort } from "../support/postgres-server.js"
import { historiesOf, itOnTemporal, queueOn, startWorker, temporalForFile, textIn } from "./servers.ts"

const temporal = temporalForFile()
const failing = (code, text) => ({ code, stderr: expect.stringContaining(text) })

it.for([
  [["--temporal"], "The embedded database belongs to one process"],
  [["--detach"], "--detach goes with --temporal"],
  [["--temporal", "--partition-by", "id"], "--partition-by cannot go with --temporal"],
  [["--temporal", "--rollover-after", "1h"], "--rollover-after"],
  [["--temporal", "--fail-after", "1h"], "--fail-after"],
  [["--temporal", "."], "Name the inputs before it"],
  [["--temporal", "inbox/*.csv"], "Name the inputs before it"],
  [["-", "--temporal"], "A pipe cannot go with --temporal"],
])("load %j is refused", async ([flags, message]) => {
  expect(await loadledger(["load", "a.csv", flags, "--table", "t"].flat())).toMatchObject(failing(2, message))
})

itOnTemporal("with no server, no namespace or no worker, the message says so", async () => {
  const [{ db }, nowhere] = [await serverDatabase(), `127.0.0.1:${await freePort()}`]
  const load = (...flags) => loadledger(["load", "a.csv", "--table", "t", "--db", db, ...flags])
  const afterCancel = async () => {
    const flags = [...queueOn(temporal), "--pipeline", "p", "--detach", "--json"]
    await temporal.client.workflow.getHandle(JSON.parse((await load(...flags)).stdout).workflowId).cancel()
    return load(...flags)
  }
  expect(
    await Promise.all([
      load("--temporal", nowhere),
      loadledger(["worker", "--db", db, "--temporal", nowhere]),
      load(...queueOn(temporal), "--namespace", "other"),
      load(...queueOn(temporal)),
      afterCancel(),
    ]),
  ).toMatchObject([
    failing(75, `Cannot reach Temporal at ${nowhere}`),
    failing(75, `Cannot reach Temporal at ${nowhere}`),
    failing(2, 'no namespace "other"'),
    failing(75, "No worker takes from the task queue"),
    failing(75, "has been cancelled, and needs a worker to stop"),
  ])
})

/** The server behind TLS, which also wants the client's certificate. Gives the variables that reach it. */
const behindTls = async () => {
  const [{ key, certificate }, port] = [certificateFor("temporal.test"), await freePort()]
  const [cert, [, inner]] = [readFileSync(certificate), temporal.address.split(":")]
  const options = { key: readFileSync(key), cert, ca: cert, requestCert: true, ALPNProtocols: ["h2"] }
  const proxy = createServer(options, (outer) => {
    const socket = connect(Number(inner), "127.0.0.1")
    for (const [from, to] of [
      [outer, socket],
      [socket, outer],
    ])
      from.on("error", () => to.destroy()).pipe(to)
  })
  await once(proxy.listen(port, "127.0.0.1"), "listening")
  onTestFinished(() => void proxy.close())
  return {
    TEMPORAL_ADDRESS: `127.0.0.1:${port}`,
    TEMPORAL_TASK_QUEUE: "behind-tls",
    TEMPORAL_TLS_SERVER_NAME: "temporal.test",
    TEMPORAL_TLS_SERVER_CA_CERT_DATA: cert.toString(),
    TEMPORAL_TLS_CLIENT_CERT_PATH: certificate,
    TEMPORAL_TLS_CLIENT_KEY_PATH: key,
  }
}

itOnTemporal("a load detaches, attaches, is cancelled and goes on, and exits as a local one would", async () => {
  const [space, env] = [await workspace(serverDatabase), await behindTls()]
  const { db, folder: cwd } = space
  space.file("a.csv", `id,n\n${linesFrom(1, 600, (n) => (n === 500 ? "500,confidential" : `${n},${n}`))}`)
  await space.query("create table t (id int, n int)")
  const load = (...flags) =>
    start(["load", "a.csv", "--table", "t", "--slice-size", "1KiB", "--db", db, "--temporal", ...flags], { cwd, env })
  const status = async () => JSON.parse((await loadledger(["status", "--json", "--db", db])).stdout)[0]

  expect(await load("--detach").ended).toMatchObject({
    code: 0,
    stderr: expect.stringContaining("No worker"),
    stdout: expect.stringContaining("Started the workflow"),
  })
  expect(await load("--lineage").ended).toMatchObject(failing(1, "is loading this pipeline with other options"))
  const holder = await clientOn(db)
  await holder.query("begin; lock table t in share mode")
  const attached = load()
  await Promise.all([
    startWorker(["--temporal", temporal.address, "--task-queue", "behind-tls", "--db", db]),
    attached.said(/Found the workflow/),
  ])
  await until(() => space.count("loadledger.runs")).toBe(1)
  expect(await attached.signal("SIGINT")).toMatchObject({ code: 130 })
  await until(status).toMatchObject({ status: "failed", error: "Cancelled." })
  await holder.query("commit")

  expect(await load().ended).toMatchObject(failing(1, 'a.csv line 501, column "n": "confidential" is not a'))
  const { code, stdout } = await load("--max-errors", "1", "--json").ended
  expect([code, JSON.parse(stdout)]).toMatchObject([3, { pipeline: "t", run: 3, table: "t", rejected: 1 }])
  expect(await space.rows("select count(*), count(distinct id) from t")).toEqual(["599,599"])
  expect(textIn(await historiesOf(temporal, "-t"))).not.toContain("confidential")

  const elsewhere = ["load", "a.csv", "--table", "t", "--temporal", "--db"]
  expect(await loadledger([...elsewhere, db], { env })).toMatchObject(failing(2, "That was on the worker"))
  expect(await loadledger([...elsewhere, (await serverDatabase()).db], { cwd, env })).toMatchObject(
    failing(2, "A worker has another database"),
  )
})
