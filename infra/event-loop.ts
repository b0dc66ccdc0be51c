import { setImmediate as nextTurn } from "node:timers/promises"

/** How long work that never waits may keep the process from its sockets and timers. */
const turnMs = 0.2

let dueMs = 0

/** For long work to await now and then. It gives way only if it has not done so for a while. */
export const takeTurns = async (): Promise<void> => {
  if (performance.now() < dueMs) return
  await nextTurn()
  dueMs = performance.now() + turnMs
}
