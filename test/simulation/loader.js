import * as Effect from "effect/Effect"
import { accumulateStage, branch, checkpointStage, mapStage } from "../../build/src/effect.js"

const hiccup = new Error("A transient fault.")

/** The scenario's stages, for the real runtime. They tell the model what they do, and suffer what `faults` has for them. */
export const stagesOf = ({ trunk, ways }, model, { dice, faults }) => {
  const work = Effect.suspend(() => {
    if (dice.chance(faults.hiccups)) return Effect.fail(hiccup)
    if (dice.chance(faults.stalls)) return dice.chance(0.3) ? Effect.never : Effect.sleep(dice.between(50, 500))
    return Effect.sleep(dice.between(0, 15))
  })

  /** In a transaction the rows appear with the report, and its reply may be lost all the same. */
  const deliver = ({ name, inTransaction }, records, commit) =>
    Effect.suspend(() => {
      const unwritten = [...records]
      const alongside = () => model.write(name, unwritten.splice(0))
      if (!inTransaction) return Effect.sync(alongside)
      return Effect.andThen(
        Effect.uninterruptible(commit({ alongside })),
        Effect.suspend(() => (dice.chance(faults.lostReplies) ? Effect.fail(hiccup) : Effect.void)),
      )
    })

  const take = (stage, input) => {
    if (input.orphaned) return model.recoverable(stage.name, input.stream)
    const dropped = input.items.filter((record) => model.isDropped(stage, record))
    for (const record of dropped) {
      if (record % 2 === 0) input.reject({ reason: "unlucky" })
      else input.filter(1)
    }
    return input.items.filter((record) => !dropped.includes(record))
  }

  const close = (stage, records, closing) =>
    Effect.flatMap(work, () => {
      if (stage.reaches === "complete") return deliver(stage, records, closing.commit)
      if (stage.reaches === "persisted") model.persist(stage.name, records)
      return Effect.succeed(stage.reverses ? records.toReversed() : records)
    })

  const stageOf = (stage) => {
    const { name, reaches, partitions, rows, afterMs } = stage
    const common = { name, isTransient: (error) => error === hiccup }
    const options = {
      ...common,
      reaches,
      partitions,
      recovers: reaches === "complete",
      route: stage.route === "key" ? { key: String } : stage.route,
    }
    if (stage.form === "map")
      return mapStage({
        ...options,
        oneToOne: !stage.reverses,
        map: (batch) => close(stage, take(stage, batch), batch),
      })
    if (stage.form === "checkpoint") {
      const apply = ({ parts, commit }) =>
        Effect.andThen(
          work,
          deliver(
            stage,
            parts.flatMap(({ items }) => items),
            commit,
          ),
        )
      return checkpointStage({ ...common, apply })
    }
    return accumulateStage({
      ...options,
      flush: { rows, afterMs },
      start: () => Effect.succeed([]),
      accept: (held, input) => Effect.succeed([...held, ...take(stage, input)]),
      finish: (held, closing) => close(stage, held, closing),
    })
  }

  const chain = (stages) => stages.reduce((first, next) => first.to(next))
  const [one, other] = ways.map((way) => chain(way.map(stageOf)))
  return chain([...trunk.map(stageOf), other ? branch(one, other) : one])
}

/** Reads some streams from their cursors on. A cursor is the number of pages behind it. */
export const sourceOf = ({ isShared, cursorsDiffer }, streams, model, { dice, host }) =>
  Effect.fnUntraced(function* (feed) {
    for (const stream of streams) model.expectSafe(stream, feed.cursor(stream.name), "At a run's start")
    const from = (stream) => model.pagesIn(feed.cursor(stream.name))
    const last = Math.max(...streams.map(({ pages }) => pages.length))
    for (let page = Math.min(...streams.map(from)); page < last; page++) {
      const cursor = `${page + 1}${host && cursorsDiffer ? host : ""}`
      for (const stream of streams.filter((some) => page >= from(some) && page < some.pages.length))
        yield* feed.emit(stream.name, stream.pages[page], isShared ? undefined : { cursor })
      if (isShared) yield* feed.checkpoint({ cursor })
      yield* Effect.sleep(dice.between(0, 30))
    }
    for (const { name, tail } of streams) yield* feed.emit(name, tail)
  })
