import { once } from "node:events"
import { connect, createServer, Socket } from "node:net"
import { onTestFinished } from "vitest"

const readyForQuery = "Z\0\0\0\x05"

/** The text of a statement ends in NUL on the wire, which tells COMMIT from READ COMMITTED. */
/** That of a transaction. A statement that a run makes by itself ends with END, and does not count. */
export const commit = { test: (sent) => sent.toLowerCase().includes("commit\0") }

/**
 * A loopback proxy in front of a test database. Connect to its `db`, then arm it:
 *
 * - `cutBefore(pattern)` drops the connection that next sends matching bytes, and the server never sees them.
 * - `cutAfter(pattern)` lets the server carry them out, and drops the connection in place of the reply.
 *
 * The pattern is COMMIT by default, and `{ skip }` lets that many matches pass. Both resolve once they have cut.
 *
 * - `holdBefore(pattern)` keeps such bytes back, and resolves with the function that sends them on.
 * - `freeze(bytes)` lets that many more bytes reach the server, none by default. Then it lets nothing through, answers
 *   no new connection and closes nothing, until `thaw()` lets new connections through again.
 * - `forget()` freezes only the connections that are open, as a firewall does that has lost track of them.
 * - `throttle(bytesPerSecond)` slows what goes to the server.
 * - `leadTo(db)` sends new connections to another server.
 */
export const proxyTo = async (db) => {
  const url = new URL(db)
  const target = { host: url.hostname, port: Number(url.port) }
  const forgotten = new WeakSet()
  const cuts = new Set()
  const traps = new Set()
  let bytesLeft = Infinity
  let bytesPerMs

  const sprungBy = (sent) => {
    const trap = [...traps].find((armed) => armed.pattern.test(sent) && armed.skip-- === 0)
    traps.delete(trap)
    return trap
  }

  const listener = createServer({ noDelay: true, allowHalfOpen: true }, (client) => {
    // A backend that waits for its first message would hold up every DROP DATABASE on the server.
    const upstream = bytesLeft > 0 ? connect({ ...target, noDelay: true }) : new Socket()
    let trap
    let withheld = ""
    const cut = () => {
      cuts.delete(cut)
      client.destroy()
      upstream.destroy()
      trap?.resolve()
    }
    cuts.add(cut)
    if (bytesLeft <= 0) forgotten.add(cut)
    const isFrozen = () => bytesLeft <= 0 || forgotten.has(cut)
    const end = () => isFrozen() || cut()
    client.on("error", end).on("end", end).on("close", end)
    upstream.on("error", end).on("close", () => isFrozen() || client.end())
    client.on("data", (bytes) => {
      if (isFrozen()) return
      bytesLeft -= bytes.length
      if (bytesPerMs) {
        client.pause()
        setTimeout(() => client.resume(), bytes.length / bytesPerMs)
      }
      if (traps.size > 0) trap ??= sprungBy(bytes.toString("latin1"))
      if (trap?.when === "hold") {
        trap.resolve(() => upstream.write(bytes))
        trap = undefined
      } else if (trap?.when === "before") cut()
      else upstream.write(bytes)
    })
    upstream.on("data", (bytes) => {
      if (isFrozen()) return
      if (!trap) return client.write(bytes)
      withheld += bytes.toString("latin1")
      if (withheld.includes(readyForQuery)) cut()
    })
  })
  await once(listener.listen(0, "127.0.0.1"), "listening")

  const cutAll = () => {
    for (const cut of cuts) cut()
  }
  const close = () => {
    listener.close()
    cutAll()
  }
  onTestFinished(close)

  const arm =
    (when) =>
    (pattern = commit, { skip = 0 } = {}) =>
      new Promise((resolve) => traps.add({ when, pattern, skip, resolve }))

  const forget = () => {
    for (const cut of cuts) forgotten.add(cut)
  }

  url.port = String(listener.address().port)
  return {
    db: url.href,
    cutBefore: arm("before"),
    cutAfter: arm("after"),
    holdBefore: arm("hold"),
    disarm: () => traps.clear(),
    cutAll,
    close,
    forget,
    freeze: (bytes = 0) => void (bytesLeft = bytes),
    thaw: () => {
      forget()
      bytesLeft = Infinity
    },
    throttle: (bytesPerSecond) => void (bytesPerMs = bytesPerSecond / 1000),
    leadTo: (other) => void (target.port = Number(new URL(other).port)),
  }
}
