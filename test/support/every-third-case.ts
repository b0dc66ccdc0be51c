import { beforeEach } from "vitest"
import { isBrief, leftForFullRun } from "./brief.ts"

// In a brief run every slow test runs, but of a table of cases only the first, the fourth and so on.

/** Their cases are different things, and not variations of one. */
const keptWhole = /test\/(temporal|package\/(docs|installed)|surface)/

/** The cases of a table are the tests that one line declares. */
const isLeftOut = (task) => {
  const table = (task.suite ?? task.file).tasks.filter(({ location }) => location?.line === task.location?.line)
  return (
    (task.location !== undefined && table.indexOf(task) % 3 > 0) || (task.suite !== undefined && isLeftOut(task.suite))
  )
}

beforeEach(({ task, skip }) => {
  if (isBrief && !keptWhole.test(task.file.name) && isLeftOut(task)) skip(leftForFullRun)
})
