import { spawn } from "node:child_process"
import { once } from "node:events"
import { existsSync } from "node:fs"
import { delimiter, join } from "node:path"
import { setTimeout as after } from "node:timers/promises"
import { Client, Connection } from "@temporalio/client"
import { freePort } from "./postgres-server.js"

/** Temporal's program: the one that LOADLEDGER_TEMPORAL names, or else the one on the PATH. */
export const temporalProgram = (
  process.env.LOADLEDGER_TEMPORAL
    ? [process.env.LOADLEDGER_TEMPORAL]
    : (process.env.PATH ?? "").split(delimiter).map((folder) => join(folder, "temporal"))
).find((path) => existsSync(path))

/** Starts a throwaway server on loopback, which keeps its workflows in a folder. `restart` kills it and starts it again. */
export const startTemporal = async (folder) => {
  const port = await freePort()
  const address = `127.0.0.1:${port}`
  const flags = [
    "--headless",
    "--ip",
    "127.0.0.1",
    "--port",
    String(port),
    "--db-filename",
    join(folder, "temporal.db"),
  ]
  const pragmas = ["journal_mode=WAL", "synchronous=OFF"].flatMap((pragma) => ["--sqlite-pragma", pragma])
  const env = { HOME: folder, TEMPORAL_VERSION_CHECK_DISABLED: "1" }
  const connection = Connection.lazy({ address })
  let server
  const launch = async () => {
    server = spawn(temporalProgram, ["server", "start-dev", ...flags, ...pragmas], { env, stdio: "ignore" })
    const isUp = () => connection.workflowService.describeNamespace({ namespace: "default" }).then(Boolean, () => false)
    while (!(await isUp())) {
      if (server.exitCode !== null) throw new Error(`Temporal has ended with ${server.exitCode}.`)
      await after(100)
    }
  }
  const kill = async () => {
    if (server.exitCode === null && server.kill("SIGKILL")) await once(server, "exit")
  }
  await launch()
  return {
    address,
    client: new Client({ connection }),
    restart: () => kill().then(launch),
    stop: () => Promise.all([connection.close(), kill()]),
  }
}
