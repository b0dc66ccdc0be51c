import type { VNode } from "preact"
import { useLayoutEffect, useRef } from "preact/hooks"
import { printable } from "../../../domain/text.ts"
import { go, useAddress } from "./data/address.ts"
import { Beat, troubleOf } from "./data/answers.ts"
import type { Rows } from "./data/api.ts"
import { usePulse } from "./data/pulse.ts"
import { isAlive } from "./data/scope.ts"
import { lookOf } from "./parts/condition.tsx"
import { PageState } from "./parts/panel.tsx"
import { Pipeline } from "./pipeline/pipeline.tsx"
import { byAttention, PipelineList } from "./pipeline-list.tsx"
import { StatusBar } from "./status-bar.tsx"

/** Whoever opens the page during a load has most likely come for that. */
const firstChoice = (pipelines: Rows<"pipelines">): string | undefined => {
  const sorted = pipelines.toSorted(byAttention)
  return (sorted.find(isAlive) ?? sorted[0])?.pipeline
}

export const App = (): VNode => {
  const [pulse, address, main] = [usePulse(), useAddress(), useRef<HTMLElement>(null)]
  const pipelines = pulse.value ?? []
  const chosen = address.pipeline ?? firstChoice(pipelines)
  const newest = pipelines.find(({ pipeline }) => pipeline === chosen)
  const isStale = pulse.ending ? !pulse.isFinal && pulse.failure !== undefined : troubleOf(pulse) !== undefined

  useLayoutEffect(() => {
    // Or the page would move on by itself when another pipeline needs more attention.
    if (address.pipeline === undefined && chosen !== undefined) go({ ...address, pipeline: chosen }, "replace")
    const state = newest && `${printable(newest.pipeline)}: ${isStale ? "stale" : lookOf(newest).words} - `
    document.title = `${state ?? ""}loadledger`
  })

  return (
    <PageState.Provider value={pulse.ending ? "ended" : isStale ? "stale" : "live"}>
      <StatusBar pulse={pulse} onSkip={() => main.current?.focus()} />
      <div id="figures" class={isStale ? "layout stale" : "layout"}>
        <PipelineList pipelines={pipelines} address={address} onChoose={() => main.current?.focus()} />
        <main ref={main} tabIndex={-1}>
          {newest ? (
            <Beat.Provider value={pulse.beat}>
              <Pipeline
                key={newest.pipeline}
                newest={newest}
                address={address}
                nowMs={pulse.atMs}
                isLastChance={pulse.isFinal === true}
              />
            </Beat.Provider>
          ) : (
            pulse.value && (
              <p class="notice">
                {chosen === undefined
                  ? "No pipeline has run yet. This page shows the first as soon as it starts."
                  : `The ledger has no pipeline ${printable(chosen)}.`}
              </p>
            )
          )}
        </main>
      </div>
    </PageState.Provider>
  )
}
