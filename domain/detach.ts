import * as HashMap from "effect/HashMap"
import type { CommandOf } from "./commands.ts"
import { sum } from "./counts.ts"
import { invalidArgument } from "./errors.ts"
import type { EventOf } from "./events.ts"
import { unwrittenBy } from "./receipts.ts"
import { type RunState, taskOf } from "./state.ts"
import { isOutput } from "./tasks.ts"
import { printable, quoted, storedReason } from "./text.ts"
import { accept, refuse, type Verdict } from "./verdict.ts"

/** Gives an output up for the rest of the run. Checkpoints that waited for it alone are released in the same breath. */
export const decideDetach = (state: RunState, { output, reason }: CommandOf<"Detach">): Verdict => {
  const { tasks } = state.start
  if (!taskOf(state, output) || !isOutput(tasks, output)) {
    const outputs = tasks.filter(({ name }) => isOutput(tasks, name)).map(({ name }) => printable(name))
    return refuse(
      invalidArgument(`The run has no output ${quoted(output)}. It has: ${outputs.join(", ")}.`, { task: output }),
    )
  }
  if (state.run.detached.includes(output)) return accept([])
  const abandoned = sum(HashMap.values(state.accounts), (account) => unwrittenBy(output, account))
  const event: EventOf<"OutputDetached"> = {
    type: "OutputDetached",
    output,
    reason: storedReason(reason),
    abandoned,
  }
  return accept([event])
}
