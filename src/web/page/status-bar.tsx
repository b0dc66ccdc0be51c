import type { VNode } from "preact"
import type { Ending } from "../../../domain/read/figures.ts"
import { troubleOf } from "./data/answers.ts"
import { serverNow } from "./data/api.ts"
import type { Pulse } from "./data/pulse.ts"
import type { Tone } from "./parts/condition.tsx"
import { ageOf, LongText, timeOf } from "./parts/text.tsx"

const endings: Readonly<Record<Ending["outcome"], readonly [Tone, string]>> = {
  finished: ["done", "The load finished."],
  failed: ["alarm", "The load failed."],
  interrupted: ["caution", "The load was interrupted."],
}

interface Status {
  readonly tone: Tone | "live"
  readonly headline: string
  readonly text?: string
  readonly hasAge?: boolean
}

const statusOf = (pulse: Pulse): Status => {
  const { ending, value, isFinal, failure } = pulse
  if (ending) {
    const [tone, headline] = endings[ending.outcome]
    return { tone, headline, text: ending.text.replaceAll("\n", " "), hasAge: !isFinal && failure !== undefined }
  }
  const trouble = troubleOf(pulse)
  if (trouble === undefined) return { tone: "live", headline: value ? "Live" : "Connecting…" }
  return { tone: "caution", headline: "Not live.", text: trouble, hasAge: value !== undefined }
}

/** It stays in view, and says whether the figures can be trusted. The age is outside of what a screen reader announces. */
export const StatusBar = ({ pulse, onSkip }: { readonly pulse: Pulse; readonly onSkip: () => void }): VNode => {
  const { tone, headline, text, hasAge } = statusOf(pulse)
  return (
    <header id="status" class={tone}>
      <h1>loadledger</h1>
      <button type="button" class="skip" onClick={onSkip}>
        Skip the list of pipelines
      </button>
      <p role="status">
        <b>{headline}</b> {text && <LongText text={text} most={160} />}
      </p>
      {hasAge && <b class="age">{`Figures from ${timeOf(pulse.atMs)}, ${ageOf(serverNow() - pulse.atMs)} old`}</b>}
    </header>
  )
}
