// The thread in which seeds are played, so that one which hangs or swells can be stopped and named.
import { parentPort, workerData } from "node:worker_threads"
import { InvalidArgumentError } from "commander"
import { LedgerError } from "../../build/domain/errors.js"
import { LoadError } from "../../build/domain/load-error.js"
import { makeDice } from "../simulation/dice.js"
import { targets } from "./targets.js"

const { from, to, only, folder } = workerData
const names = Object.keys(targets)
const isRefusal = (error) => [LoadError, LedgerError, InvalidArgumentError].some((kind) => error instanceof kind)

for (let seed = from; seed < to; seed++) {
  // A seed has the same target and the same input, whichever others are played.
  const name = names[seed % names.length]
  if (!new RegExp(only).test(name)) continue
  parentPort.postMessage({ seed, name })
  try {
    await targets[name](makeDice(seed), folder)
    parentPort.postMessage({ outcome: "read" })
  } catch (error) {
    parentPort.postMessage(isRefusal(error) ? { outcome: "refused" } : { failure: error.stack })
  }
}
