import * as Result from "effect/Result"
import type { LedgerError } from "../errors.ts"
import type { Command } from "../messages/commands.ts"
import type { LedgerEvent } from "../messages/events.ts"
import { subjectOf } from "../messages/subjects.ts"
import { find, type RunState } from "../state/state.ts"
import { storedReason } from "../text.ts"
import { decideCommit } from "./commit.ts"
import { decideCommitSlice } from "./commit-slice.ts"
import { escalate, flush } from "./deadlines.ts"
import { decideDetach } from "./detach.ts"
import { type Enacted, enact, type Occasion } from "./enact.ts"
import { decideConclude, decideFinish, endInput, endPartition, endStream } from "./ending.ts"
import { hostIsDeclared } from "./guards/hosts.ts"
import { nothingWouldBeLost } from "./guards/rollover.ts"
import { runIsOpen, runIsUntouched } from "./guards/run.ts"
import { decideJoin } from "./hosts.ts"
import { decideMoveMark } from "./move-mark.ts"
import { decidePark } from "./park.ts"
import { addStream, decideMark, decideRead } from "./reading.ts"
import { decideRecord } from "./record.ts"
import { accept, unless, type Verdict } from "./verdict.ts"

/** The events to append, which for a repeat are none, or the refusal. */
export type Decision = Result.Result<ReadonlyArray<LedgerEvent>, LedgerError>

const verdictAsIfOpen = (state: RunState, command: Command, nowMs: number): Verdict => {
  switch (command.type) {
    case "AddStream":
      return addStream(state, command.stream)
    case "Read":
      return decideRead(state, command)
    case "Mark":
      return decideMark(state, command)
    case "MoveMark":
      return decideMoveMark(state, command)
    case "MarkTail":
      return accept(endInput(state, command))
    case "Record":
      return decideRecord(state, command)
    case "Commit":
      return decideCommit(state, command)
    case "CommitSlice":
      return decideCommitSlice(state, command)
    case "Flush":
      return accept(flush(state, command.cause))
    case "Escalate":
      return accept(escalate(state, nowMs))
    case "Park":
      return decidePark(state, command, nowMs)
    case "Join":
      return decideJoin(state, command)
    case "EndStream":
      return endStream(state, command.stream)
    case "EndPartition":
      return endPartition(state, command)
    case "Check":
      return unless(runIsOpen(state), () => [])
    case "Detach":
      return decideDetach(state, command)
    case "Restart":
      return state.run.restarted ? accept([]) : unless(runIsUntouched(state), () => [{ type: "RunRestarted" }])
    case "Finish":
      return decideFinish(state, command)
    case "Conclude":
      return decideConclude(state, command)
    case "Fail":
      return accept([{ type: "RunFailed", reason: storedReason(command.reason) }])
    case "Continue":
      return unless(nothingWouldBeLost(state), () => [{ type: "RunContinued", by: state.start.number + 1 }])
    case "Supersede":
      return accept([
        { type: "RunSuperseded", by: command.by, ...("wasAlive" in command && { wasAlive: command.wasAlive }) },
      ])
  }
}

/** Decides on a command, and projects what it adds. */
export const carryOut = (
  state: RunState,
  command: Command,
  occasion: Occasion,
): Result.Result<Enacted, LedgerError> => {
  const stranger = hostIsDeclared(state, command.host)
  if (stranger) return Result.fail(stranger)
  const nowMs = Math.max(occasion.nowMs, state.run.updatedAtMs)
  const asIfOpen = (): Result.Result<Enacted, LedgerError> =>
    enact(state, verdictAsIfOpen(state, command, nowMs), occasion, command.host)
  const closed = runIsOpen(state)
  if (!closed) return asIfOpen()
  // A retry may arrive after the run has closed. It is harmless only if the counts that it repeats still stand.
  if (state.run.status === "failed" && command.type === "Fail") return Result.succeed({ changes: [], state })
  // A run that has rolled over still answers for the ids that it knows. All else is for the next.
  if (state.run.status === "continued" && find(state.history, subjectOf(command) ?? "")) {
    const answer = asIfOpen()
    const isAnswer = Result.isSuccess(answer)
      ? answer.success.changes.length === 0
      : answer.failure.code === "CONFLICTING_REPEAT"
    if (isAnswer) return answer
  }
  const repeat = state.run.status === "finished" && asIfOpen()
  return repeat && Result.isSuccess(repeat) && repeat.success.changes.length === 0 ? repeat : Result.fail(closed)
}

/** The events that a command adds to a run's log, or why it is refused. Pure: the time is an argument. */
export const decide = (state: RunState, command: Command, clockMs = 0): Decision =>
  Result.map(carryOut(state, command, { nowMs: clockMs }), ({ changes }) => changes.map(({ entry }) => entry.event))
