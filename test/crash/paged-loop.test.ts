import { setTimeout as after } from "node:timers/promises"
import { expect } from "vitest"
import { isBrief } from "../support/brief.ts"
import { itOnServer } from "../support/databases.ts"
import { shop, startLoop } from "../support/pages.ts"
import { proxyTo } from "../support/proxy.ts"
import { expectVerified } from "../support/runs.ts"
import { seeded } from "./killing.ts"

const kills = Number(process.env.LOADLEDGER_KILLS ?? (isBrief ? 6 : 12))

itOnServer(
  `a paged loop that six processes race ends with each row once, after ${kills} kills and with replies to COMMIT cut`,
  { timeout: 120_000 + 5000 * kills },
  async () => {
    const { db, ledger, query } = await shop()
    const [proxy, random] = [await proxyTo(db), seeded(11)]
    let [killed, cuts] = [0, 0]
    const cutOften = async () => {
      for (; ; cuts++)
        await proxy[random() < 0.7 ? "cutAfter" : "cutBefore"](undefined, { skip: Math.floor(random() * 12) })
    }
    void cutOften()

    // Three sizes of page, so that workers send both the same step and rival ones.
    const workerOf = (place, rows) => startLoop({ db: proxy.db, rows, size: 10 + (place % 3), id: "job" })
    const places = [0, 1, 2, 3, 4, 5]
    await Promise.all(
      places.map(async (place) => {
        while (killed < kills) {
          const worker = workerOf(place, 1e9)
          await worker.said(/^at /m)
          await after(random() * 400)
          const { code, stderr } = await worker.signal("SIGKILL")
          expect(["SIGKILL", 75], stderr).toContain(code)
          if (code === "SIGKILL") killed++
        }
      }),
    )
    const rows = Number(await query("select count(*) from orders")) + 1000
    await Promise.all(places.map((place) => workerOf(place, rows).ended))
    expect((await startLoop({ db, rows, size: 10 }).ended).code).toBe(0)

    expect(await query("select count(*), count(distinct id), max(id) from orders")).toEqual([
      Array(3).fill(String(rows)),
    ])
    expect(await ledger.totals("shop")).toMatchObject([{ complete: rows }])
    expect(cuts).toBeGreaterThan(5)
    await expectVerified(ledger)
  },
)
