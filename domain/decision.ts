import * as Result from "effect/Result"
import type { Command } from "./commands.ts"
import type { LedgerError } from "./errors.ts"
import type { EventOf, LedgerEvent } from "./events.ts"
import type { Guard } from "./guards/guard.ts"
import { find, type RunState } from "./state.ts"
import { subjectOf } from "./subjects.ts"

/** The events to append, which for a repeat are none, or the refusal. */
export type Decision = Result.Result<ReadonlyArray<LedgerEvent>, LedgerError>

export const accept = (events: ReadonlyArray<LedgerEvent>): Decision => Result.succeed(events)

export const refuse = (refusal: LedgerError): Decision => Result.fail(refusal)

export const unless = (refusal: Guard, events: () => ReadonlyArray<LedgerEvent>): Decision =>
  refusal ? refuse(refusal) : accept(events())

/** The events that share a command's subject, oldest first. */
export const earlier = <Type extends LedgerEvent["type"]>(
  state: RunState,
  command: Command,
  type: Type,
): ReadonlyArray<EventOf<Type>> => {
  const subject = subjectOf(command)
  const events = (subject && find(state.history, subject)) || []
  return events.filter((event): event is EventOf<Type> => event.type === type)
}
