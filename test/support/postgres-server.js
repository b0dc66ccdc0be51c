import { execFileSync, spawnSync } from "node:child_process"
import { once } from "node:events"
import { appendFileSync, chownSync, existsSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from "node:fs"
import { createServer } from "node:net"
import { tmpdir } from "node:os"
import { delimiter, join } from "node:path"

const debian = "/usr/lib/postgresql"
const password = "throwaway-secret"

/** The folder of the machine's Postgres server binaries. LOADLEDGER_PG_BIN names one, or "none". */
export const findBinaries = () => {
  const versions = existsSync(debian) ? readdirSync(debian).sort((a, b) => Number(b) - Number(a)) : []
  const folders = process.env.LOADLEDGER_PG_BIN
    ? [process.env.LOADLEDGER_PG_BIN]
    : [...versions.map((version) => join(debian, version, "bin")), ...(process.env.PATH ?? "").split(delimiter)]
  return folders.find((folder) => ["initdb", "pg_ctl", "postgres"].every((name) => existsSync(join(folder, name))))
}

let lastPort = 10_000 + Math.floor(20_000 * Math.random())

/** Below the ports that the system hands out, or any connection could take it before a slow server has bound it. */
export const freePort = async () => {
  const port = ++lastPort
  const server = createServer().listen(port, "127.0.0.1")
  const isFree = await once(server, "listening").then(Boolean, () => false)
  await new Promise((resolve) => server.close(resolve))
  return isFree ? port : freePort()
}

/** Postgres refuses to run as root. */
export const unprivilegedUser = () => {
  if (process.getuid?.() !== 0) return {}
  const id = (flag) => Number(execFileSync("id", [flag, "nobody"], { encoding: "utf8" }))
  return { uid: id("-u"), gid: id("-g") }
}

/** Starts a throwaway cluster on loopback, with a password. */
export const startPostgres = async ({ bin = findBinaries(), fsync = false, settings = {} } = {}) => {
  const folder = mkdtempSync(join(tmpdir(), "loadledger-pg-"))
  const data = join(folder, "data")
  const user = unprivilegedUser()
  if (user.uid !== undefined) chownSync(folder, user.uid, user.gid)
  const run = (program, ...args) => {
    const { status, stderr, error } = spawnSync(join(bin, program), args, { ...user, cwd: folder, encoding: "utf8" })
    if (status !== 0) throw error ?? new Error(`${program} failed: ${stderr}`)
  }
  writeFileSync(join(folder, "password"), password, { mode: 0o644 })
  run(
    "initdb",
    "-D",
    data,
    "-U",
    "postgres",
    "-A",
    "scram-sha-256",
    "--pwfile=password",
    "-E",
    "UTF8",
    "--no-locale",
    "-N",
  )

  const port = await freePort()
  const all = {
    listen_addresses: "127.0.0.1",
    port,
    unix_socket_directories: "",
    max_connections: 200,
    fsync,
    ...settings,
  }
  appendFileSync(
    join(data, "postgresql.conf"),
    Object.entries(all)
      .map(([name, value]) => `${name} = '${value}'\n`)
      .join(""),
  )
  const control = (...args) => run("pg_ctl", "-D", data, "-l", join(folder, "log"), "-w", ...args)
  control("start")
  const url = `postgres://postgres:${password}@127.0.0.1:${port}/postgres`
  const copies = []
  return {
    bin,
    url,
    control,
    /** Stops the server to copy its files, which unlike a base backup have its slots. Returns the function that goes back to them. */
    coldCopy: () => {
      const whileStopped = (script) => {
        control("stop", "-m", "fast")
        spawnSync("sh", ["-c", script], { cwd: folder })
        control("start")
      }
      whileStopped("cp -a data cold")
      return () => whileStopped("rm -r data && mv cold data")
    },
    /** Takes a base backup. As a `replica` it streams from this server, on a port of its own. Otherwise it is left stopped. */
    copy: async ({ replica = false } = {}) => {
      const [own, ownPort] = [mkdtempSync(join(folder, "copy-")), replica ? await freePort() : port]
      if (user.uid !== undefined) chownSync(own, user.uid, user.gid)
      run("pg_basebackup", "-d", url, "-D", own, "-c", "fast", "-N", "--no-manifest", ...(replica ? ["-R"] : []))
      const controlCopy = (...args) =>
        run("pg_ctl", "-D", own, "-l", `${own}.log`, "-o", `-p ${ownPort}`, "-w", ...args)
      copies.push(controlCopy)
      if (replica) controlCopy("start")
      return { control: controlCopy, url: Object.assign(new URL(url), { port: ownPort }).href }
    },
    stop: () => {
      for (const one of [control, ...copies]) {
        try {
          one("stop", "-m", "immediate")
        } catch {
          // A test has stopped it already, or never started it.
        }
      }
      rmSync(folder, { recursive: true, force: true })
    },
  }
}
