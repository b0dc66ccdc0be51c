import { Slab } from "../records/slabs.ts"
import type { Inbox, RecordBatch, State } from "./protocol.ts"

/** Records to emit and then, if there are states, the one mark that they all share. */
export interface Step<Schema, Meta> {
  readonly batches: ReadonlyArray<RecordBatch<Schema, Meta>>
  readonly states: ReadonlyArray<State>
}

/** A stream's waiting records under one schema. Those before `covered` have a state after them. */
interface Queue<Schema, Meta> {
  readonly stream: string
  readonly schema: Schema
  data: Buffer
  ends: Array<number>
  meta: Array<Meta>
  covered: number | undefined
}

const cut = <Schema, Meta>(
  queue: Queue<Schema, Meta>,
  count: number,
  isCovered: boolean,
): RecordBatch<Schema, Meta> => {
  const { stream, schema, data, ends, meta } = queue
  const bytes = ends[count - 1] ?? 0
  const slab = new Slab(bytes)
  const records = slab.data.subarray(0, data.copy(slab.data, 0, 0, bytes))
  data.copyWithin(0, bytes, ends.at(-1) ?? 0)
  queue.ends = ends.splice(count).map((end) => end - bytes)
  queue.meta = meta.splice(count)
  queue.covered = undefined
  return { stream, schema, data: records, slab, ends, meta, isCovered }
}

/** What has been read but not yet handed to the stages. States that wait here together share one checkpoint. */
export class Backlog<Schema, Meta> implements Inbox<Schema, Meta> {
  /** Of records and states together. */
  bytes = 0
  records = 0
  readonly #queues = new Map<string, Array<Queue<Schema, Meta>>>()
  /** The queues that have changed since a state last covered them, so that a state costs nothing for idle streams. */
  readonly #uncovered = new Set<Queue<Schema, Meta>>()
  readonly #states = new Map<string | undefined, Array<State>>()
  /** The largest buffer that a queue has left behind. Growing each anew makes garbage of twice the input's size. */
  #spare: Buffer | undefined

  get hasStates(): boolean {
    return this.#states.size > 0
  }

  declare(stream: string, schema: Schema): void {
    this.#queueOf(stream, schema)
  }

  record(stream: string, schema: Schema, meta: Meta, data: Buffer, start: number, end: number): void {
    const queue = this.#queueOf(stream, schema)
    const length = queue.ends.at(-1) ?? 0
    if (length + end - start > queue.data.length) {
      const larger = Buffer.allocUnsafe(Math.max(length + end - start, 2 * queue.data.length))
      queue.data.copy(larger, 0, 0, length)
      queue.data = larger
    }
    queue.ends.push(length + data.copy(queue.data, length, start, end))
    queue.meta.push(meta)
    this.bytes += end - start + 64
    this.records++
  }

  state(state: State): void {
    for (const queue of state.stream === undefined ? this.#uncovered : (this.#queues.get(state.stream) ?? [])) {
      queue.covered = queue.ends.length
      this.#uncovered.delete(queue)
    }
    const states = this.#states.get(state.stream)
    if (states) states.push(state)
    else this.#states.set(state.stream, [state])
    this.bytes += state.cursor.length + state.echo.length + 64
  }

  /** Takes out the states, each lane's with the records that they cover. */
  takeCovered(): ReadonlyArray<Step<Schema, Meta>> {
    const steps = [...this.#states].map(([lane, states]) => ({
      states,
      batches: (lane === undefined ? [...this.#queues.values()].flat() : (this.#queues.get(lane) ?? [])).flatMap(
        (queue) => (queue.covered === undefined ? [] : [cut(queue, queue.covered, true)]),
      ),
    }))
    this.#states.clear()
    this.#keep((queue) => this.#uncovered.has(queue))
    return steps
  }

  /** Takes out the records that no state covers yet. At the clean end of input, the end itself covers them. */
  takeRest(isCovered: boolean): Step<Schema, Meta> {
    const batches = [...this.#queues.values()].flat().map((queue) => cut(queue, queue.ends.length, isCovered))
    this.#uncovered.clear()
    this.#keep(() => false)
    return { batches, states: [] }
  }

  #queueOf(stream: string, schema: Schema): Queue<Schema, Meta> {
    const queues = this.#queues.get(stream) ?? []
    let queue = queues.at(-1)
    if (queue === undefined || queue.schema !== schema) {
      queue = { stream, schema, data: this.#spare ?? Buffer.alloc(0), ends: [], meta: [], covered: undefined }
      this.#spare = undefined
      this.#queues.set(stream, [...queues, queue])
    }
    this.#uncovered.add(queue)
    return queue
  }

  #keep(isWanted: (queue: Queue<Schema, Meta>) => boolean): void {
    this.bytes = 0
    this.records = 0
    for (const [stream, queues] of this.#queues) {
      const kept = queues.filter(isWanted)
      for (const queue of queues)
        if (!isWanted(queue) && queue.data.length > (this.#spare?.length ?? 0)) this.#spare = queue.data
      if (kept.length > 0) this.#queues.set(stream, kept)
      else this.#queues.delete(stream)
      for (const queue of kept) {
        const { data, ends } = queue
        // Many streams that each kept a large buffer for a few records would outgrow any budget.
        if (this.#queues.size > 1) queue.data = Buffer.from(data.subarray(0, ends.at(-1) ?? 0))
        this.bytes += (ends.at(-1) ?? 0) + 64 * ends.length
        this.records += ends.length
      }
    }
  }
}
