import { once } from "node:events"
import { connect, createServer } from "node:net"
import { onTestFinished } from "vitest"

const readyForQuery = "Z\0\0\0\x05"

/** The text of a statement ends in NUL on the wire, which tells COMMIT from READ COMMITTED. */
export const commit = { test: (sent) => sent.toLowerCase().includes("commit\0") }

/**
 * A loopback proxy in front of a test database. Connect to its `db`, then arm it:
 *
 * - `cutBefore(pattern)` drops the connection that next sends matching bytes, and the server never sees them.
 * - `cutAfter(pattern)` lets the server carry them out, and drops the connection in place of the reply.
 *
 * `freeze()` lets nothing more through, and closes nothing.
 *
 * The pattern is COMMIT by default, and `{ skip }` lets that many matches pass. Both resolve once they have cut.
 */
export const proxyTo = async (db) => {
  const url = new URL(db)
  const target = { host: url.hostname, port: Number(url.port) }
  const cuts = new Set()
  const traps = new Set()
  let isFrozen = false

  const sprungBy = (sent) => {
    const trap = [...traps].find((armed) => armed.pattern.test(sent) && armed.skip-- === 0)
    traps.delete(trap)
    return trap
  }

  const listener = createServer({ noDelay: true }, (client) => {
    const upstream = connect({ ...target, noDelay: true })
    let trap
    let withheld = ""
    const cut = () => {
      cuts.delete(cut)
      client.destroy()
      upstream.destroy()
      trap?.resolve()
    }
    cuts.add(cut)
    client.on("error", cut).on("close", cut)
    upstream.on("error", cut).on("close", () => client.end())
    client.on("data", (bytes) => {
      if (isFrozen) return
      if (traps.size > 0) trap ??= sprungBy(bytes.toString("latin1"))
      if (trap?.when === "before") cut()
      else upstream.write(bytes)
    })
    upstream.on("data", (bytes) => {
      if (!trap) return client.write(bytes)
      withheld += bytes.toString("latin1")
      if (withheld.includes(readyForQuery)) cut()
    })
  })
  await once(listener.listen(0, "127.0.0.1"), "listening")

  const cutAll = () => {
    for (const cut of cuts) cut()
  }
  onTestFinished(() => {
    listener.close()
    cutAll()
  })

  const arm =
    (when) =>
    (pattern = commit, { skip = 0 } = {}) =>
      new Promise((resolve) => traps.add({ when, pattern, skip, resolve }))

  url.port = String(listener.address().port)
  return {
    db: url.href,
    cutBefore: arm("before"),
    cutAfter: arm("after"),
    cutAll,
    freeze: () => void (isFrozen = true),
  }
}
