import * as HashMap from "effect/HashMap"
import { LedgerError } from "../../errors.ts"
import { missingAt, outputsOf, parkedAt } from "../../state/balance.ts"
import { type AccountRow, find, type RunState } from "../../state/state.ts"
import { printable, quoted } from "../../text.ts"
import { each, type Guard, pass } from "./guard.ts"

const notYet = (why: string, details: LedgerError["details"] = {}): Guard =>
  new LedgerError("UNBALANCED", `The run cannot roll over: ${why}.`, details)

/** The next run inherits only what outputs owe, so the report of any other task would have no account there. */
const onlyOutputsOwe = (state: RunState, account: AccountRow): Guard => {
  const { stream } = account
  if (!account.released) return notYet(`records of ${quoted(stream)} are not released`, { stream })
  const outputs = outputsOf(account)
  const hasEnded = find(state.streams, stream)?.ended
  return each(account.tasks, (own) => {
    const { task, detached } = own
    const mayOwe = outputs.includes(own) && !hasEnded && parkedAt(account, own) === 0
    return detached || mayOwe || missingAt(account, own) === 0
      ? pass
      : notYet(`${printable(task)} has yet to report records of ${quoted(stream)}`, { stream, task })
  })
}

/** Rule 19: closing makes void what is not released, and nobody is going to read it again. */
export const nothingWouldBeLost = (state: RunState): Guard =>
  HashMap.isEmpty(state.checkpoints)
    ? each(HashMap.values(state.accounts), (account) => onlyOutputsOwe(state, account))
    : notYet("a checkpoint is pending")
