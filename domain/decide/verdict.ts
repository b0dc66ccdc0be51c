import * as Result from "effect/Result"
import type { LedgerError } from "../errors.ts"
import type { Command } from "../messages/commands.ts"
import type { EventOf, LedgerEvent } from "../messages/events.ts"
import { subjectOf } from "../messages/subjects.ts"
import { find, type RunState } from "../state/state.ts"
import type { Guard } from "./guards/guard.ts"

/** A part of a decision that is made on the state that the parts before it leave. It may still refuse the whole. */
export type Sequel = (state: RunState) => Verdict

export type Parts = ReadonlyArray<LedgerEvent | Sequel>

/** What a command comes to, which for a repeat is nothing, or its refusal. The releases that follow are not in it. */
export type Verdict = Result.Result<Parts, LedgerError>

export const accept = (parts: Parts): Verdict => Result.succeed(parts)

export const refuse = (refusal: LedgerError): Verdict => Result.fail(refusal)

export const unless = (refusal: Guard, parts: () => Parts): Verdict => (refusal ? refuse(refusal) : accept(parts()))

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
