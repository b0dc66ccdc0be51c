import * as Effect from "effect/Effect"
import { wholeHistory } from "../../build/domain/read/place.js"
import { lost, wired } from "./network.js"

// What the SQL of the log's reader and of the projections does, for the pipeline "p" and one projection.

/** The product reads 4,000 at a time. So few put the end of a page everywhere. */
const stretchEvents = 3

const entryAt = ({ runs }, { id, seq }) => runs.find((run) => run.id === id)?.entries[seq - 1]

const surroundings = (data, place, next) => {
  const pruned = data.history.flatMap(({ runs = [] }, at) => runs.map((run) => ({ ...run, at: at + 1 })))
  const stamp = entryAt(data, place)?.stamp ?? null
  const own = stamp === null ? pruned.find(({ id }) => id === place.id) : undefined
  const isSameHistory = place.historyAtMs === 0 || data.history[place.history - 1]?.atMs === place.historyAtMs
  const history = isSameHistory ? place.history : 0
  const missed = pruned.filter(({ run, at }) => at > history && run > place.run && run < (next?.number ?? Infinity))
  return {
    stamp,
    hasRuns: data.runs.length > 0,
    isPruned: own !== undefined,
    lastStamp: own?.stamp ?? null,
    hasEnded: false,
    missed: place.isEnd && missed.length > 0 ? Math.min(...missed.map(({ run }) => run)) : null,
  }
}

/** Each event has the `entry` that it was made from, by which a model knows it. */
const stepsIn = ({ id, number: run, entries, rows }, place, types) => {
  const from = place.isEnd ? 0 : place.seq
  return entries.slice(from, from + stretchEvents).flatMap((entry, at, all) => {
    const { seq, stamp, event } = entry
    const isWanted = types?.includes(event.type) ?? true
    if (!isWanted && at < all.length - 1) return []
    const isEnd = rows.run.status !== "running" && seq === entries.length
    return {
      place: { ...place, run, seq, id, stamp, isEnd },
      event: isWanted ? { pipeline: "p", run, seq, type: event.type, entry } : undefined,
    }
  })
}

export const readerOf = (data) => ({
  look: (_, known, name) =>
    Effect.sync(() => {
      const { runs, history, projection } = data()
      const heads = runs.slice(-1).map(({ id, number: run, rows: { run: row } }) => {
        const outset = { history: history.length, historyAtMs: history.at(-1)?.atMs ?? 0 }
        return { pipeline: "p", run, seq: row.version, id, stamp: row.stamp, ...outset }
      })
      const digest = JSON.stringify(heads)
      return { digest, heads: digest === known ? undefined : heads, epoch: (name && projection?.epoch) ?? null }
    }),
  stretch: (_, place, { types }) =>
    Effect.sync(() => {
      const next = data().runs.find(({ number }) => number > place.run)
      const run = place.isEnd ? next : data().runs.find(({ number }) => number === place.run)
      return { around: surroundings(data(), place, next), steps: run ? stepsIn(run, place, types) : [] }
    }),
})

export const unreadBy = (projection, { number }) => {
  if (!(projection?.definition.version > 0)) return []
  const { place } = projection
  return !place || number > place.run || (number === place.run && !place.isEnd) ? ["the projection"] : []
}

/** The projection's `rows` are the user's table. `begunAfter` is the pipeline's history when it last began to read. */
export const projectionsIn = ({ data, server, change, committing }) => {
  let [epochs, holder] = [0, undefined]
  const update = (to) => change({ projection: { ...data().projection, ...to } })
  const anew = (definition) => ({ definition, place: undefined, epoch: String(++epochs), begunAfter: data().history })
  const isHeld = () => holder?.process.isAlive && holder.server === server()
  const whenFree = (call) => Effect.suspend(() => (isHeld() ? Effect.delay(whenFree(call), 5) : call))

  const calls = {
    register: (_, definition) =>
      committing(
        Effect.sync(() => {
          if (!data().projection) update({ ...anew(definition), rows: [] })
          return data().projection.definition
        }),
      ),
    find: () =>
      Effect.sync(() => {
        const { projection } = data()
        return projection && { ...projection, places: new Map(projection.place && [["p", projection.place]]) }
      }),
    noteError: () => Effect.void,
    drop: () =>
      whenFree(
        committing(
          Effect.sync(() => {
            const { definition } = data().projection ?? {}
            if (definition?.version > 0) update(anew({ ...definition, version: 0 }))
            return definition?.version > 0
          }),
        ),
      ),
  }

  const hold = (process, wire, use) =>
    Effect.suspend(() => {
      const [own, changes] = [{ process }, []]
      const remote = (call) => wire(Effect.suspend(() => (own.server === server() ? call : lost)))
      const later = (make) => remote(Effect.sync(() => void changes.push(make)))
      const unlock = Effect.sync(() => holder === own && (holder = undefined))
      const lock = Effect.sync(() => {
        own.server = server()
        if (isHeld() || !data().projection) return undefined
        holder = own
        return data().projection
      })
      const held = {
        transaction: { change: (make) => Effect.sync(() => changes.push(({ rows }) => ({ rows: make(rows) }))) },
        placeIn: () => remote(Effect.sync(() => data().projection.place)),
        moveTo: (_, place) =>
          remote(
            Effect.sync(() => {
              const isThere = entryAt(data(), place)?.stamp === place.stamp
              if (isThere) changes.push(() => ({ place: { ...place, ...wholeHistory } }))
              return isThere
            }),
          ),
        redefine: (definition) => later(() => anew(definition)),
        takeBack: Effect.void,
        commit: remote(
          Effect.andThen(
            committing(Effect.sync(() => changes.forEach((make) => update(make(data().projection))))),
            unlock,
          ),
        ),
      }
      const using = Effect.flatMap(wire(lock), (found) =>
        found ? use({ ...held, definition: found.definition, epoch: found.epoch }) : Effect.undefined,
      )
      return Effect.ensuring(using, unlock)
    })

  return (process, wire) => Object.assign(wired(calls, wire), { hold: (_, use) => hold(process, wire, use) })
}
