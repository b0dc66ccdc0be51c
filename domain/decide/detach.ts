import * as HashMap from "effect/HashMap"
import { sum } from "../counts.ts"
import { invalidArgument } from "../errors.ts"
import type { CommandOf } from "../messages/commands.ts"
import type { EventOf } from "../messages/events.ts"
import { unwrittenBy } from "../state/receipts.ts"
import { type RunState, taskOf } from "../state/state.ts"
import { printable, quoted, storedReason } from "../text.ts"
import { isOutput } from "./task-tree.ts"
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
