import { expect } from "vitest"
import { itOnServer } from "../support/databases.ts"
import { plan } from "../support/runs.ts"
import { served } from "../web/serving.ts"

const hour = 3_600_000

const scraping = async () => {
  const world = await served()
  const scrape = async () => (await world.get("/metrics")).text()
  /** The value of a series, or nothing. */
  const metric = async (series) => {
    const line = (await scrape()).split("\n").find((one) => one.startsWith(`loadledger_${series} `))
    return line && Number(line.split(" ").at(-1))
  }
  const age = (pipeline, run, ms) =>
    world.query(`
      update loadledger.run set started_at_ms = started_at_ms - ${ms}, updated_at_ms = updated_at_ms - ${ms}
      where pipeline = '${pipeline}' and number = ${run}`)
  return { ...world, scrape, metric, age }
}

itOnServer("a job that rolls over succeeds with each release, also after a crash", async () => {
  const { ledger, metric, age } = await scraping()
  const endless = { ...plan, rollover: { events: 1000 } }
  const run = await ledger.startRun("endless", endless)
  await age("endless", 1, 3 * hour)
  const success = () => metric('last_success_age_seconds{pipeline="endless"}')
  expect(await success()).toBeGreaterThan(3 * 3599)
  await run.checkpoint({ cursor: "1" })
  await ledger.startRun("endless", { ...endless, takeover: true })
  await age("endless", 1, 3 * hour)
  expect(await success()).toBeLessThan(3600)
})

itOnServer(
  "the alert for a disposable run that has died ends after an hour, and that for any other does not",
  async () => {
    const { ledger, metric, scrape, age } = await scraping()
    await ledger.startRun("live", { ...plan, disposable: true })
    await (await ledger.startRun("piped", { ...plan, disposable: true })).leave()
    await (await ledger.startRun("nightly", plan)).leave()
    expect(await metric('run_condition{pipeline="piped",kind="dead-process"}')).toBe(1)
    expect(await metric('run_attended{pipeline="piped"}')).toBe(0)
    for (const pipeline of ["live", "piped", "nightly"]) await age(pipeline, 1, hour + 1)
    expect(await scrape()).not.toContain("piped")
    expect([await metric('run_attended{pipeline="live"}'), await metric('run_attended{pipeline="nightly"}')]).toEqual([
      1, 0,
    ])
  },
)

itOnServer(
  "the time since the last success holds through failures and prunes, and counts before the first",
  async () => {
    const { ledger, metric, age } = await scraping()
    const hoursSince = async (pipeline) =>
      Math.round((1000 * (await metric(`last_success_age_seconds{pipeline="${pipeline}"}`))) / hour)
    const fail = async (pipeline) => (await ledger.startRun(pipeline, plan)).fail("no luck")
    await ledger.withRun("job", () => {})
    for (const pipeline of ["job", "job", "never", "never"]) await fail(pipeline)
    await age("job", 1, 30 * hour)
    await age("never", 1, 50 * hour)
    expect([await hoursSince("job"), await hoursSince("never")]).toEqual([30, 50])
    expect((await ledger.prune()).map(({ removed }) => removed)).toEqual([[1, 2], [1]])
    expect([await hoursSince("job"), await hoursSince("never")]).toEqual([30, 50])
    await ledger.withRun("job", () => {})
    expect(await hoursSince("job")).toBe(0)
  },
)

itOnServer(
  "the histogram counts each checkpoint once, in whatever order they are released between scrapes",
  async () => {
    const { ledger, metric, scrape } = await scraping()
    const run = await ledger.startRun("p", { ...plan, streams: ["slow", "quick"] })
    const count = () => metric('checkpoint_duration_seconds_count{pipeline="p"}')
    const tally = await run.read("slow", 1)
    await run.checkpoint({ stream: "slow", cursor: "a" })
    expect(await count()).toBeUndefined()
    for (const cursor of ["a", "b"]) await run.checkpoint({ stream: "quick", cursor })
    expect([await count(), await count()]).toEqual([2, 2])
    await run.task("insert").record({ batch: "b", state: "complete", tally })
    expect(await Promise.all([count(), count(), count()])).toEqual([3, 3, 3])

    const durations = (await ledger.checkpoints()).map(({ durationMs }) => durationMs)
    expect(await metric('checkpoint_duration_seconds_sum{pipeline="p"}')).toBe(durations.reduce((a, b) => a + b) / 1000)
    expect(await metric('checkpoint_duration_seconds_bucket{le="0.01",pipeline="p"}')).toBe(
      durations.filter((ms) => ms <= 10).length,
    )
    expect(await scrape()).toMatch(
      /# TYPE loadledger_checkpoint_duration_seconds histogram\n.*le="\+Inf",pipeline="p"\} 3\n/s,
    )
    await run.fail("no luck")
    await ledger.startRun("p", plan)
    expect(await count()).toBeUndefined()
  },
)
