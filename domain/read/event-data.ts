import type { ResumePoint } from "../answers.ts"
import type { BatchState } from "../counts.ts"

// The events of domain/messages/events.ts as plain types, since those of the Promise API name no other package.
// infra/ledger/log-reader.ts has the compiler check that the two agree.

type List<A> = ReadonlyArray<Readonly<A>>

type Written = Readonly<{ rows: number; bytes: number }>

/** A batch's records of one stream and checkpoint. `since` is the checkpoint before theirs, and negative if inherited. */
type Postings = List<{ stream: string; since: number; records: number; rejected: number; filtered: number }>

type Counts = List<{ stream: string; records: number }>

/** `stream` is null for a shared cursor, and `since` is the checkpoint before. */
type Checkpoint = { checkpoint: number; stream: string | null; since: number }

type Optional<Fields> = { readonly [Name in keyof Fields]?: Fields[Name] | undefined }

type Nothing = Record<never, never>

type Inherited = ResumePoint &
  Readonly<{
    steps?:
      | List<{
          stream: string
          from: string | null
          checkpoint: number
          records: number
          rejected: number
          filtered: number
        }>
      | undefined
    spooled: List<{ stream: string; task: string; records: number; bytes: number }>
    totals: List<
      Record<"stream" | "output", string> &
        Record<"complete" | "owed" | "parked" | "rows" | "bytes" | "lagging" | "abandoned", number>
    >
  }>

interface Fields {
  RunStarted: {
    id: string
    pipeline: string
    number: number
    tasks: List<{ name: string; after: string | null; reaches: BatchState; partitions: number }>
    hosts: ReadonlyArray<string>
    deadlines: Optional<
      Record<"flushAfterMs" | "parkAfterMs" | "failAfterMs" | "stopWithinMs" | "maxParkedBytes", number>
    >
    inherited: Inherited
  } & Optional<{
    disposable: boolean
    name: string
    declaresByUse: boolean
    labels: Readonly<Record<string, string>>
  }> &
    Optional<{
      rollover: Optional<Record<"events" | "afterMs", number>>
      retain: Optional<Record<"runs" | "olderThanMs", number>>
      /** The first run of the series that this one continues, the sums of its runs so far, and their kind of cursor. */
      continues: Readonly<{
        id: string
        run: number
        checkpoints: number
        read: number
        complete: number
        cursors: "shared" | "per-stream" | null
      }>
    }>
  RunRestarted: Nothing
  StreamAdded: { stream: string }
  RecordsRead: { stream: string; since: number; records: number; id?: string | undefined }
  CheckpointMarked: Checkpoint & { cursor: string | null; read: Counts } & Optional<{
      id: string
      step: Readonly<{ rejected: number; filtered: number }>
    }>
  MarkMovedBack: Checkpoint & { cursor: string; moved: Counts }
  BatchRecorded: { task: string; partition: number; batch: string; state: BatchState; postings: Postings } & Optional<{
    inputs: number
    written: Written
    previous: Readonly<{ state: BatchState; postings: Postings; written?: Written | undefined }>
  }>
  PartMarked: { checkpoint: number; cursor: string | null }
  CheckpointFlushed: Checkpoint & { cause: "deadline" | "request" | "stop" }
  CheckpointTimedOut: Checkpoint
  RecordsParked: { checkpoint: number; stream: string; since: number; task: string; records: number; bytes: number }
  CheckpointReleased: Checkpoint & { cursor: string | null }
  OutputDetached: { output: string; reason: string; abandoned: number }
  StreamEnded: { stream: string; records: number }
  PartitionEnded: { stream: string; task: string; partition: number; inputs: number }
  HostJoined: { id: string; streams: ReadonlyArray<string> }
  HostEnded: Nothing
  HostFinished: Nothing
  RunFinished: Nothing
  RunFailed: { reason: string }
  RunContinued: { by: number }
  /** `wasAlive` says whether a process had the run open when it was fenced. The first release did not record that. */
  RunSuperseded: { by: number; wasAlive?: boolean }
}

/** The type of an event in a run's log. A later release may add more. */
export type EventType = keyof Fields

/** What an event of one type says. */
export type EventData<Type extends EventType> = Readonly<Fields[Type] & { host?: string | undefined }>

interface Envelope {
  readonly pipeline: string
  readonly run: number
  readonly seq: number
  readonly at: Date
  readonly host: string | null
  /** The version of the format that `type` and `data` are in. */
  readonly version: number
}

/** An event of a run's log. Its `type` narrows its `data`. */
export type TypedEvent<Type extends EventType = EventType, More = unknown> = {
  readonly [One in Type]: Envelope & { readonly type: One; readonly data: EventData<One> & More }
}[Type]

/** An event as a subscriber or a projection gets it. */
export type PlacedEvent<Type extends EventType = EventType> = TypedEvent<Type> & {
  /** Pass it as `after` to go on behind this event. It is a text to store, and not to look inside. */
  readonly position: string
}
