import { fork } from "node:child_process"
import { once } from "node:events"
import { isAbsolute } from "node:path"
import { text } from "node:stream/consumers"
import { pathToFileURL } from "node:url"
import * as Effect from "effect/Effect"
import * as Logger from "effect/Logger"
import type { Page, Pages, PipelineOptions, PipelineSummary } from "../../domain/load-api.ts"
import { toJson } from "../../infra/formats/values/json-values.ts"
import { transactional } from "../destinations/transactional.ts"
import type { Destination, Source } from "../kit.ts"
import { ledgerLayer } from "../layer.ts"
import { Ledger } from "../ledger/ledger.ts"
import { runPipeline } from "../pipeline/run-pipeline.ts"
import { cutAfter } from "./cut-off.ts"

/** How any process can make a source or a destination: it imports `module`, and calls its export `name` with `args`. */
export interface Recipe {
  /** A file's URL or its path, which may start with `./` for the working directory. */
  readonly module: string | URL
  readonly name: string
  /** They go to the other process as JSON. */
  readonly args?: ReadonlyArray<unknown> | undefined
}

/** A page of the contract's own source. A row is its id, or one that is to be filtered or rejected. */
export type TrialPage = ReadonlyArray<string> | "fails"

/** One run for a contract, as JSON. One end is the user's, and the other is the contract's own. */
export interface Trial {
  readonly db: string | undefined
  readonly pipeline: string
  readonly source: Recipe | { readonly pages: ReadonlyArray<TrialPage> }
  /** The contract's own destination keeps each row's JSON in a table of this name. */
  readonly into: Recipe | { readonly table: string }
}

export const sourceFailure = "The contract's source has failed, as it was told to."

const cook = async <A>({ module, name, args = [] }: Recipe): Promise<A> => {
  if (typeof name !== "string")
    throw new Error("Another process must be able to make it, so give { module, name, args } and not the thing itself.")
  const path = String(module)
  const exported: Readonly<Record<string, (...args: ReadonlyArray<unknown>) => A>> = await import(
    isAbsolute(path) || path.startsWith(".") ? pathToFileURL(path).href : path
  )
  const make = exported[name]
  if (typeof make !== "function") throw new Error(`${path} exports no function ${name}.`)
  return make(...args)
}

const pagesOf = (pages: ReadonlyArray<TrialPage>): Pages =>
  function* ({ cursor }) {
    for (const [at, page] of pages.entries()) {
      if (at < Number(cursor("items") ?? 0)) continue
      if (page === "fails") throw new Error(sourceFailure)
      yield {
        stream: "items",
        rows: page.map((id) => ({ id, amount: id === "bad" ? NaN : 1 })),
        cursor: String(at + 1),
      }
    }
  }

const optionsOf = async ({ pipeline, source, into }: Trial): Promise<PipelineOptions<Page, Source, Destination>> => ({
  pipeline,
  // Each cursor gets a checkpoint of its own.
  batchRows: 1,
  takeover: true,
  ...("pages" in source
    ? { source: pagesOf(source.pages), maxErrors: 1, transform: (row) => (row.id === "filtered" ? undefined : row) }
    : { source: await cook<Pages>(source) }),
  into:
    "table" in into
      ? transactional((rows, transaction, { stream }) =>
          transaction.query(`insert into ${into.table} select $1, unnest($2::text[])`, [
            stream,
            rows.map((row) => toJson(row)),
          ]),
        )
      : await cook<Destination>(into),
})

/** Runs a trial in this process, which it ends with SIGKILL after so many steps if it is given a number. */
export const runTrial = async (trial: Trial, steps = Infinity): Promise<PipelineSummary> => {
  const kill = Effect.sync(() => void process.kill(process.pid, "SIGKILL"))
  return runPipeline(await optionsOf(trial)).pipe(
    Effect.updateService(Ledger, cutAfter(steps, kill)),
    Effect.provide([ledgerLayer({ db: trial.db }), Logger.layer([])]),
    Effect.runPromise,
  )
}

/** Runs a trial in one process after another, and kills each a step later than the last, until one finishes. */
export const runKilled = async (trial: Trial, afterKill: () => Promise<void> = async () => {}): Promise<void> => {
  for (let steps = 0; ; steps += 1 + (steps >> 3)) {
    const child = fork(new URL("trial-process.js", import.meta.url), [JSON.stringify(trial), String(steps)], {
      stdio: ["ignore", "ignore", "pipe", "ipc"],
    })
    const [said] = await Promise.all([child.stderr && text(child.stderr), once(child, "exit")])
    if (child.exitCode === 0) return
    if (child.signalCode !== "SIGKILL")
      throw new Error(`The run after ${steps === 0 ? "the start" : "a kill"} failed:\n${said}`)
    await afterKill()
  }
}
