import { execFileSync, spawn } from "node:child_process"
import { once } from "node:events"
import { chmodSync, chownSync, existsSync, mkdtempSync, rmSync, writeFileSync } from "node:fs"
import { tmpdir } from "node:os"
import { delimiter, join } from "node:path"
import * as Effect from "effect/Effect"
import { onTestFinished } from "vitest"
import { openServer } from "../../infra/database/connections/server.ts"
import { clientOn } from "../support/databases.ts"
import { workspace } from "../support/loads.ts"
import { freePort, startPostgres, unprivilegedUser } from "../support/postgres-server.js"

/** A folder that a server can read, though it does not run as root. */
export const openFolder = (onFinished = onTestFinished) => {
  const folder = mkdtempSync(join(tmpdir(), "loadledger-fault-"))
  chmodSync(folder, 0o755)
  onFinished(() => rmSync(folder, { recursive: true, force: true }))
  return folder
}

/** A certificate for one name, which is its own authority. */
export const certificateFor = (name, onFinished = onTestFinished) => {
  const [key, certificate] = ["key.pem", "certificate.pem"].map((file) => join(openFolder(onFinished), file))
  const subject = ["-subj", `/CN=${name}`, "-addext", `subjectAltName=DNS:${name}`]
  execFileSync(
    "openssl",
    ["req", "-x509", "-newkey", "rsa:2048", "-nodes", "-days", "1", "-keyout", key, "-out", certificate, ...subject],
    { stdio: "ignore" },
  )
  const { uid, gid } = unprivilegedUser()
  if (uid !== undefined) chownSync(key, uid, gid)
  return { key, certificate }
}

export const pgbouncer = [...(process.env.PATH ?? "").split(delimiter), "/usr/sbin"]
  .map((folder) => join(folder, "pgbouncer"))
  .find(existsSync)

/** PgBouncer in transaction mode, on loopback, in front of a test database. Returns the URL through it. */
export const poolerFor = async (db, settings = "") => {
  const [url, port, folder] = [new URL(db), await freePort(), openFolder()]
  writeFileSync(join(folder, "users"), `"${url.username}" "${url.password}"\n`)
  writeFileSync(
    join(folder, "pgbouncer.ini"),
    `[databases]
* = host=127.0.0.1 port=${url.port}
[pgbouncer]
listen_addr = 127.0.0.1
listen_port = ${port}
unix_socket_dir =
auth_type = scram-sha-256
auth_file = ${join(folder, "users")}
pool_mode = transaction
default_pool_size = 6
server_round_robin = 1
${settings}
`,
  )
  const pooler = spawn(pgbouncer, [join(folder, "pgbouncer.ini")], unprivilegedUser())
  onTestFinished(() => void pooler.kill("SIGKILL"))
  for (let said = ""; !said.includes("process up"); ) said += (await once(pooler.stderr, "data"))[0]
  pooler.stderr.resume()
  return Object.assign(url, { port }).href
}

/** The first row of a query, over a connection to an address that is opened for it alone. */
export const firstRowAt = (address, text) =>
  openServer(address, 1000).pipe(
    Effect.flatMap((database) =>
      database.withConnection("data", ({ client }) => Effect.promise(() => client.query({ text, rowMode: "array" }))),
    ),
    Effect.map(({ rows }) => rows[0]),
    Effect.scoped,
  )

/** A server that the test may do anything to. */
export const ownServer = async (options) => {
  const own = await startPostgres(options)
  onTestFinished(own.stop)
  const query = async (text) => {
    const client = await clientOn(own.url)
    return (await client.query({ text, rowMode: "array" })).rows
  }
  return { ...own, ...(await workspace(() => ({ db: own.url, query }))) }
}
