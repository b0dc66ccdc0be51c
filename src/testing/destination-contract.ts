import assert from "node:assert/strict"
import { randomUUID } from "node:crypto"
import { openLedger } from "../promise/open-ledger.ts"
import { assertEachOnce } from "./each-once.ts"
import type { Check } from "./stage-contract.ts"
import { type Recipe, runKilled, runTrial, sourceFailure, type Trial, type TrialPage } from "./trial.ts"

/** A destination that is empty at first. It gets rows of the stream `items`, such as `{ id: "1", amount: 1 }`. */
export interface DestinationSubject {
  readonly destination: Recipe
  /** The `id` of each row that it holds, repeats included. */
  delivered(): Promise<ReadonlyArray<string>>
}

export interface DestinationContractOptions {
  /** A database for the checks' pipelines: a URL, or a directory for the embedded one. */
  readonly db?: string | undefined
  /** Called for each check. */
  readonly setUp: () => DestinationSubject | Promise<DestinationSubject>
}

const pages = [["1", "2"], ["3"], ["4", "5"], ["6"]]

interface Setting {
  readonly trialOf: (pages: ReadonlyArray<TrialPage>) => Trial
  readonly delivered: () => Promise<ReadonlyArray<string>>
}

/** What "each record once" needs of a destination. */
export const destinationContract = ({ db, setUp }: DestinationContractOptions): ReadonlyArray<Check> => {
  const releasedPages = async ({ pipeline }: Trial): Promise<number> => {
    const ledger = await openLedger({ db })
    const { cursors } = await ledger.resumePoint(pipeline).finally(ledger.close)
    return Number(cursors[0]?.cursor ?? 0)
  }

  const checks: Readonly<Record<string, (setting: Setting) => Promise<void>>> = {
    "holds each record once after two runs": async ({ trialOf, delivered }) => {
      for (const some of [[], pages.slice(0, 2), pages]) await runTrial(trialOf(some))
      assertEachOnce(await delivered(), pages.flat())
    },
    "accounts for records that are filtered or bad": async ({ trialOf, delivered }) => {
      const { loaded, filtered, rejected } = await runTrial(trialOf([["1", "filtered"], [], ["bad", "2"]]))
      assert.deepEqual([loaded, filtered, rejected, await delivered()], [2, 1, 1, ["1", "2"]])
    },
    "keeps the pages before a source's failure": async ({ trialOf, delivered }) => {
      await assert.rejects(runTrial(trialOf([...pages.slice(0, 2), "fails"])), { message: sourceFailure })
      assertEachOnce(await delivered(), pages.slice(0, 2).flat())
    },
    "holds each record once when its process is killed again and again": async ({ trialOf, delivered }) => {
      const trial = trialOf(pages)
      await runKilled(trial, async () => {
        const [due, held] = [pages.slice(0, await releasedPages(trial)).flat(), await delivered()]
        const missing = due.filter((id) => !held.includes(id))
        assert.deepEqual(missing, [], `The cursor has moved past ${missing.join(", ")}, which the destination lacks.`)
      })
      assertEachOnce(await delivered(), pages.flat())
    },
  }

  return Object.entries(checks).map(([name, check]) => ({
    name: `the destination ${name}`,
    run: async () => {
      const [subject, pipeline] = [await setUp(), `contract-${randomUUID()}`]
      await check({
        trialOf: (some) => ({ db, pipeline, source: { pages: some }, into: subject.destination }),
        delivered: async () => (await subject.delivered()).toSorted(),
      })
    },
  }))
}
