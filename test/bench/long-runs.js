const eventsPerStep = 4
const stepsAtOnce = 50
let marks = 0

/** Appends about so many events, as a load does: a read, a mark, a report and a release. Returns events a second. */
export const append = async (run, events, { atOnce = stepsAtOnce, task = "insert", state = "complete" } = {}) => {
  const startedAtMs = performance.now()
  for (let done = 0; done < events; done += eventsPerStep * atOnce) {
    const steps = Array.from({ length: atOnce }, async () => {
      const [tally, checkpoint] = await Promise.all([
        run.read("orders", 100),
        run.checkpoint({ stream: "orders", cursor: String(++marks) }),
      ])
      await run.task(task, checkpoint % 4).record({ batch: `b${checkpoint}`, state, tally })
    })
    await Promise.all(steps)
  }
  return (1000 * events) / (performance.now() - startedAtMs)
}

/** The time of a hundred calls. */
export const repeated = async (ask) => {
  const startedAtMs = performance.now()
  for (let times = 0; times < 100; times++) await ask()
  return performance.now() - startedAtMs
}
