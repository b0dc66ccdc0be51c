import assert from "node:assert/strict"
import { setTimeout as sleep } from "node:timers/promises"
import { Ledger } from "../../build/src/effect.js"
import { patiently } from "../../build/src/ledger/patience.js"

/** A frozen process may hold a lock that its rival waits for. It then wakes after so long. */
const longestFreezeMs = 1500

export const isTransient = (error) => error.transient || error.kind === "unavailable"

/**
 * Two workers on a database of their own, and the blows that they suffer. The dice choose each blow and the statement that it
 * falls on, but time is real, so a seed may not play the same way twice.
 */
export const withSqlCluster = async ({ dice, met, trace, postgres }, play) => {
  const database = (await postgres()).open()
  const [workers, everyone] = [[], []]
  let [isLagging, failovers] = [false, 0]

  const workerAt = async (place) => {
    if (workers[place]?.isAlive()) return workers[place]
    const worker = { onStatement: () => {} }
    everyone.push(Object.assign(worker, await database.spawn(() => worker.onStatement())))
    return (workers[place] = worker)
  }

  const holdReplicaBack = () => {
    database.holdReplicaBack()
    isLagging = true
  }

  const failOver = () => {
    database.failOver()
    isLagging = false
    failovers++
    met("failovers")
  }

  const blows = {
    request: () => (met("lost requests"), "request"),
    reply: () => (met("lost replies"), "reply"),
    kill: (worker) => (met("kills"), worker.kill()),
    failover: () => (isLagging ? failOver() : holdReplicaBack()),
  }

  /**
   * Has a worker do a task of about so many statements, and strikes it at one of them. If it is frozen, the other does the
   * `rival` task meanwhile. Gives the outcomes of both, without that of a worker which was killed.
   */
  const attempt = async ({ name, task, rival, statements }, isCalm) => {
    const place = dice.between(0, 1)
    const worker = await workerAt(place)
    const isDue = isLagging && dice.chance(0.5)
    const chosen = dice.oneOf("none", "request", "reply", "reply", "kill", "freeze", "freeze", "failover")
    const blow = isCalm ? "none" : isDue ? "failover" : chosen
    let [left, rivalry] = [dice.between(1, statements), Promise.resolve()]
    trace({ name, worker: place, blow, at: left })
    const freeze = () => {
      const thaw = worker.freeze()
      met("takeovers of a frozen worker")
      rivalry = workerAt(1 - place).then((other) => other.run(rival(other)))
      void Promise.race([rivalry, sleep(longestFreezeMs, undefined, { ref: false })]).then(thaw, thaw)
    }
    worker.onStatement = () => (--left !== 0 ? undefined : blow === "freeze" ? freeze() : blows[blow]?.(worker))
    const own = await worker.run(task(worker))
    worker.onStatement = () => {}
    const outcomes = { own: worker.isAlive() ? own : undefined, rival: await rivalry }
    trace({ unsent: left, own: outcomes.own?.error?.message, rival: outcomes.rival?.error?.message })
    return outcomes
  }

  try {
    await play({
      rows: database.rows,
      attempt,
      /** How many there have been. */
      failovers: () => failovers,
      /** Between tasks, the replica may stop following. */
      mayLag: () => !isLagging && dice.chance(0.25) && holdReplicaBack(),
      /** Ends the faults, with a failover if the replica lags. */
      calmDown: () => isLagging && failOver(),
    })
    const { value, error } = await (await workerAt(0)).run(patiently(Ledger.use((ledger) => ledger.verify())))
    if (error) throw error
    assert.equal(value.flatMap(({ differences }) => differences).join(), "")
  } finally {
    await Promise.all(everyone.map(({ close }) => close()))
  }
}
