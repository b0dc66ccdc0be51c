import fc from "fast-check"
import { expect, it } from "vitest"
import { sum } from "../../domain/counts.ts"
import { Members } from "../../infra/formats/json/members.ts"
import { itemsOf, StreamRecords } from "../../infra/protocols/inbox.ts"
import { stepsOf } from "../../src/pipeline/gather.ts"

const streams = ["a", "b", "c"]
const stream = fc.constantFrom(...streams)

const scenario = fc.record({
  isShared: fc.boolean(),
  messages: fc.array(
    fc.record({
      kind: fc.constantFrom("record", "record", "record", "state", "schema"),
      stream,
      text: fc.string({ unit: "grapheme" }),
    }),
    { maxLength: 60, size: "max" },
  ),
  blockBytes: fc.integer({ min: 1, max: 400 }),
  limits: fc.record({
    rows: fc.integer({ min: 1, max: 20 }),
    bytes: fc.integer({ min: 1, max: 3000 }),
    afterMs: fc.constantFrom(0, 60_000),
  }),
  fails: fc.boolean(),
})

/** Each message carries its own index. A stream's schema is the index of its latest schema message. */
const protocolFor = ({ isShared, fails }) => {
  const [origin, known] = [{ source: "the input", unit: "line" }, {}]
  const declare = (stream, index) => (known[stream] = new StreamRecords({ stream, declared: index }, []))
  return {
    read: (line, inbox) => {
      const { kind, stream, index } = JSON.parse(line.data.toString("utf8", line.start, line.end))
      if (kind === "schema") inbox.declare(declare(stream, index), origin)
      if (kind === "record") inbox.record(known[stream] ?? declare(stream, -1), origin, line)
      if (kind === "state")
        inbox.signal({ stream: isShared ? undefined : stream, cursor: `${index}`, note: `${index}` })
    },
    end: () => {
      if (fails) throw new Error("unclean end")
    },
  }
}

async function* blocksOf(text, size) {
  const data = Buffer.from(text)
  for (let at = 0; at < data.length; at += size) yield data.subarray(at, at + size)
}

it("every mark comes after exactly the records before its last state, however the input is cut", () =>
  fc.assert(
    fc.asyncProperty(scenario, async (given) => {
      const messages = given.messages.map((message, index) => ({ ...message, index }))
      const laneOf = (name) => (given.isShared ? undefined : name)
      const recordsBefore = (name, limit) =>
        messages
          .filter(({ kind, stream, index }) => kind === "record" && stream === name && index < limit)
          .map((message) => {
            const schema = messages.findLast((m) => m.kind === "schema" && m.stream === name && m.index < message.index)
            return [JSON.stringify(message), 2 * message.index + 1, schema?.index ?? -1]
          })

      const [emitted, echoed] = [{ a: [], b: [], c: [] }, []]
      const input = blocksOf(messages.map((message) => JSON.stringify(message)).join("\r\n\n"), given.blockBytes)
      const reading = (async () => {
        const steps = stepsOf(itemsOf(input, protocolFor(given)), given.limits)
        for await (const { batches, cursors: states, isCovered } of steps) {
          expect(isCovered || states.length === 0).toBe(true)
          const all = [...batches.values()].flat()
          expect(isCovered ? 0 : sum(all, ({ length }) => length)).toBeLessThanOrEqual(given.limits.rows)
          for (const batch of all)
            for (let row = 0; row < batch.length; row++)
              emitted[batch.stream].push([batch.record(row), batch.position(row), batch.schema.declared])
          echoed.push(...states)
          const last = states.at(-1)
          for (const name of streams.filter((name) => last && laneOf(name) === last.stream))
            expect(emitted[name]).toEqual(recordsBefore(name, Number(last.cursor)))
        }
      })()

      expect(await reading.catch(({ message }) => message)).toBe(given.fails ? "unclean end" : undefined)
      for (const name of streams) {
        const states = messages.filter(({ kind, stream }) => kind === "state" && laneOf(stream) === laneOf(name))
        expect(echoed.filter(({ stream }) => stream === laneOf(name)).map(({ note }) => Number(note))).toEqual(
          states.map(({ index }) => index),
        )
        expect(emitted[name]).toEqual(
          recordsBefore(name, Infinity).slice(0, given.fails ? emitted[name].length : Infinity),
        )
      }
    }),
    { numRuns: 500 },
  ))

it("the members of a message are those that JSON.parse finds, and any part of it is refused", () => {
  const members = new Members()
  const [a, bc] = [members.at("a"), members.at("b", "c")]
  const key = fc.constantFrom("a", "b", "c", "ab")
  const object = fc.dictionary(key, fc.oneof(fc.jsonValue({ maxDepth: 2 }), fc.dictionary(key, fc.string())))
  fc.assert(
    fc.property(object, fc.nat(2), fc.nat(), (value, indent, cut) => {
      const whole = JSON.stringify(value, null, indent).replace('"a"', indent === 1 ? '"\\u0061"' : '"a"')
      const data = Buffer.from(whole)
      const end = cut % data.length
      const read = () => members.read({ data, start: 0, end, number: 1 })
      expect(read).toThrow(/^Line 1 of the input is not/)
      members.read({ data, start: 0, end: data.length, number: 1 })
      const parsed = JSON.parse(whole)
      expect([a, bc].map((member) => member.json() && JSON.parse(member.json()))).toEqual([parsed.a, parsed.b?.c])
      expect(a.text()).toBe(typeof parsed.a === "string" ? parsed.a : undefined)
    }),
    { numRuns: 1000 },
  )
})

it("records that no state follows go on by themselves, while the input stays open", async () => {
  async function* trickle() {
    yield Buffer.from('{"kind": "record", "stream": "a", "index": 0}\n')
    await new Promise(() => {})
  }
  const { value } = await stepsOf(itemsOf(trickle(), protocolFor({})), { rows: 100, bytes: 10_000, afterMs: 5 }).next()
  expect(value).toMatchObject({ isCovered: false, cursors: [] })
  expect(value.batches.get("a")).toMatchObject([{ length: 1 }])
})
