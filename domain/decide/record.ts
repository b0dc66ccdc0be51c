import * as HashMap from "effect/HashMap"
import { isBefore, sizeOf } from "../counts.ts"
import type { CommandOf } from "../messages/commands.ts"
import type { EventOf, Posting } from "../messages/events.ts"
import { partitionKey, type RunState, taskOf } from "../state/state.ts"
import { byAge, shareKey, type Tally } from "../tally.ts"
import {
  batchKeepsItsTally,
  batchMovesForward,
  inputsAreOfOneStream,
  nothingIsOvercounted,
  stateIsInReach,
} from "./guards/batch.ts"
import { partitionIsOpen } from "./guards/end-of-stream.ts"
import { each } from "./guards/guard.ts"
import { partitionIsDeclared, streamIsDeclared, talliesAreOfRun } from "./guards/names.ts"
import { taskIsAttached } from "./guards/run.ts"
import { earlier, refuse, unless, type Verdict } from "./verdict.ts"

type Report = EventOf<"BatchRecorded">

/** One posting for each checkpoint, in a fixed order. An empty one stays only to name its stream. */
const postingsOf = ({ tally, rejected, filtered }: CommandOf<"Record">): ReadonlyArray<Posting> => {
  const postings = new Map<string, { -readonly [Field in keyof Posting]: Posting[Field] }>()
  const enter = (field: "records" | "rejected" | "filtered", part: Tally | undefined): void => {
    for (const share of part?.shares ?? []) {
      const key = shareKey(share)
      const posting = postings.get(key) ?? {
        stream: share.stream,
        since: share.since,
        records: 0,
        rejected: 0,
        filtered: 0,
      }
      posting[field] += share.records
      postings.set(key, posting)
    }
  }
  enter("records", tally)
  enter("rejected", rejected)
  enter("filtered", filtered)
  const all = [...postings.values()]
  if (all.length < 2) return all
  const filled = all.sort(byAge).filter((posting) => sizeOf(posting) > 0)
  return filled.length > 0 ? filled : all.slice(0, 1)
}

const firstReport = (state: RunState, report: Report): Verdict =>
  unless(
    inputsAreOfOneStream(report) ??
      each(report.postings, (posting) => {
        const key = partitionKey({ stream: posting.stream, task: report.task, partition: report.partition })
        return partitionIsOpen(HashMap.getUnsafe(state.partitions, key), report.inputs ?? sizeOf(posting))
      }) ??
      nothingIsOvercounted(state, report),
    () => [report],
  )

/** A later state is no new input: it may follow the end of the stream, and counts for the batch's first partition. */
const laterReport = (state: RunState, latest: Report, { inputs: _, ...report }: Report): Verdict => {
  const { state: was, postings, written } = latest
  const said = written && !isBefore(was, "persisted") && { written }
  const moved = { ...said, ...report, partition: latest.partition, previous: { state: was, postings, ...said } }
  return unless(
    batchKeepsItsTally(latest, report) ?? batchMovesForward(latest, report) ?? nothingIsOvercounted(state, moved),
    () => [moved],
  )
}

/** Decides on a report about a batch: its first, a later one, or a repeat. */
export const decideRecord = (state: RunState, command: CommandOf<"Record">): Verdict => {
  const { task, partition, batch, inputs, written } = command
  const report: Report = {
    type: "BatchRecorded",
    task,
    partition,
    batch,
    state: command.state,
    postings: postingsOf(command),
    ...(inputs !== undefined && { inputs }),
    ...(written !== undefined && { written }),
  }
  const declared = taskOf(state, task)
  const malformed =
    partitionIsDeclared(state, command) ??
    talliesAreOfRun(state, command) ??
    each(report.postings, (posting) => streamIsDeclared(state, posting.stream)) ??
    (declared && stateIsInReach(declared, report))
  if (malformed) return refuse(malformed)

  const history = earlier(state, command, "BatchRecorded")
  const repeated = history.find((event) => event.state === report.state)
  if (repeated) return unless(batchKeepsItsTally(repeated, report), () => [])
  const detached = taskIsAttached(state, task)
  if (detached) return refuse(detached)
  const latest = history.at(-1)
  return latest ? laterReport(state, latest, report) : firstReport(state, report)
}
