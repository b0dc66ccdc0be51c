import type { ParkedItem, Recorded } from "../../domain/answers.ts"
import type { BucketCount, Deadlines, PinAddress, Reject, SpoolItem, TaskOptions, Written } from "../../domain/api.ts"
import { batchStates } from "../../domain/counts.ts"
import type { Share, Tally } from "../../domain/tally.ts"
import type { Inputs } from "../calls/calls.ts"
import type { Method } from "../calls/methods.ts"

/** The schema of a type's JSON. A property that the type gains or loses does not compile until it is described here. */
const struct = <A>(properties: Record<keyof A, object>, ...required: ReadonlyArray<keyof A>): object => ({
  type: "object",
  properties,
  required,
  additionalProperties: false,
})

const listOf = (items: object): object => ({ type: "array", items })

const text = { type: "string" }
const name = { type: "string", minLength: 1, maxLength: 255 }
const integer = { type: "integer" }
const count = { type: "integer", minimum: 0 }
const flag = { type: "boolean" }
const nothing = { type: "null" }
const state = { type: "string", enum: batchStates }
const id = { ...name, description: "Makes the call safe to repeat." }

const share = struct<Share>({ stream: text, since: integer, records: count }, "stream", "since", "records")
const tally = struct<Tally>({ run: { type: ["string", "null"] }, shares: listOf(share) }, "run", "shares")
const task = struct<TaskOptions>({ reaches: state, after: name, partitions: { ...count, minimum: 1 } }, "reaches")
const reject = struct<Reject>({ reason: text, source: text, position: count, raw: text, header: text }, "reason")
const bucket = struct<BucketCount>(
  { bucket: { ...count, maximum: 255 }, records: count, bytes: count, since: integer },
  "bucket",
  "records",
  "bytes",
)

/** What the OpenAPI document says of each method. */
export const callSchemas: Readonly<Record<Method, { summary: string; input: object; answer: object }>> = {
  start: {
    summary: "Starts the pipeline's next run, and gives its number",
    input: struct<Inputs["start"]>({
      id,
      streams: listOf(name),
      tasks: { type: "object", additionalProperties: task },
      hosts: listOf(name),
      deadlines: struct<Deadlines>({
        flushAfterMs: count,
        parkAfterMs: count,
        failAfterMs: count,
        stopWithinMs: count,
        maxParkedBytes: count,
      }),
      seed: { oneOf: [text, struct<PinAddress>({ pipeline: name, pin: name }, "pipeline", "pin")] },
      disposable: flag,
      takeover: flag,
      labels: { type: "object", additionalProperties: text },
      rollover: struct<NonNullable<Inputs["start"]["rollover"]>>({ events: count, afterMs: count }),
      retain: struct<NonNullable<Inputs["start"]["retain"]>>({ runs: count, olderThanMs: count }),
    }),
    answer: count,
  },
  cursor: {
    summary: "Gives the cursor that the run resumes from",
    input: struct<Inputs["cursor"]>({ stream: name }),
    answer: { type: ["string", "null"] },
  },
  spool: {
    summary: "Gives the items that earlier runs parked, oldest first",
    input: struct<Inputs["spool"]>({}),
    answer: listOf(struct<ParkedItem>({ stream: name, task: name, id: name, payload: text, tally })),
  },
  read: {
    summary: "Counts records that came from the source, and gives the tally that travels with them",
    input: struct<Inputs["read"]>({ stream: name, records: count, id }, "stream", "records"),
    answer: tally,
  },
  checkpoint: {
    summary: "Marks the records read since the last cursor as a checkpoint, and gives its number",
    input: struct<Inputs["checkpoint"]>({
      stream: name,
      cursor: text,
      number: count,
      id,
      manifest: listOf({ ...listOf(text), minItems: 2, maxItems: 2 }),
    }),
    answer: count,
  },
  record: {
    summary: "Reports a batch's new state",
    input: struct<Inputs["record"]>(
      {
        task: name,
        partition: count,
        batch: name,
        state,
        tally,
        rejected: tally,
        filtered: tally,
        inputs: count,
        written: struct<Written>({ rows: count, bytes: count }, "rows", "bytes"),
        rejects: listOf(reject),
        settles: listOf(text),
        buckets: listOf(bucket),
      },
      "task",
      "batch",
      "state",
      "tally",
    ),
    answer: struct<Recorded>({ repeated: flag }, "repeated"),
  },
  park: {
    summary: "Copies what a task owes to the spool, so that the checkpoint waits for it no longer",
    input: struct<Inputs["park"]>(
      {
        checkpoint: count,
        stream: name,
        task: name,
        records: count,
        items: listOf(struct<SpoolItem>({ id: name, payload: text, records: count }, "id", "payload")),
      },
      "checkpoint",
      "stream",
      "task",
      "records",
      "items",
    ),
    answer: nothing,
  },
  "end-stream": {
    summary: "Reports that a stream has no more records",
    input: struct<Inputs["end-stream"]>({ stream: name }, "stream"),
    answer: nothing,
  },
  end: {
    summary: "Reports that a task's partition will get no more of a stream",
    input: struct<Inputs["end"]>({ task: name, partition: count, stream: name, inputs: count }, "task", "stream"),
    answer: nothing,
  },
  finish: {
    summary: "Closes a run in which everything has ended",
    input: struct<Inputs["finish"]>({}),
    answer: nothing,
  },
  fail: {
    summary: "Closes the run, and voids what it has not released",
    input: struct<Inputs["fail"]>({ reason: text }, "reason"),
    answer: nothing,
  },
}
