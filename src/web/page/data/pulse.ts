import { useLayoutEffect, useState } from "preact/hooks"
import type { Ending } from "../../../../domain/read/figures.ts"
import { type Answer, allAnswered } from "./answers.ts"
import { everyPage, type Rows, serverNow, urlOf } from "./api.ts"

/** The page's one poll: each pipeline's newest run. All else is asked for when these show a change. */
export interface Pulse extends Answer<Rows<"pipelines">> {
  readonly beat: number
  /** Set once the command that serves the page has ended. */
  readonly ending?: Ending | undefined
  /** Whether the figures are from after that. */
  readonly isFinal?: boolean | undefined
}

const pollEveryMs = 1000

/** By then the server that said farewell has gone, and one that answers is another command's. */
const goneAfterMs = 7000

const keepPolling = (first: Pulse, publish: (pulse: Pulse) => void): void => {
  let [pulse, turn, endedAtMs] = [first, 0, 0]
  const change = (changes: Partial<Pulse>): void => {
    pulse = { ...pulse, ...changes }
    publish(pulse)
  }

  /** A later call takes over from one that still waits. `news` goes with a success. */
  const poll = async (news: Partial<Pulse> = {}): Promise<void> => {
    const own = ++turn
    pulse = { ...pulse, askedAtMs: serverNow() }
    const changes = await everyPage("pipelines", {}).then(
      (value) => ({ value, atMs: serverNow(), beat: pulse.beat + 1, failure: undefined, ...news }),
      ({ message }: Error) => ({ failure: message }),
    )
    if (own === turn) change({ ...changes, askedAtMs: undefined })
  }

  const awaitEnding = (): EventSource => {
    const source = new EventSource(urlOf("/ending"))
    source.onmessage = async ({ data }: MessageEvent<string>) => {
      endedAtMs = Date.now()
      change({ ending: JSON.parse(data) })
      await poll({ isFinal: true })
      await allAnswered()
      source.close()
    }
    return source
  }
  let endings = awaitEnding()

  const tick = async (): Promise<void> => {
    if (document.hidden) return
    // Ages go on while no answer comes.
    if (pulse.askedAtMs !== undefined) return change({})
    if (Date.now() - endedAtMs < goneAfterMs) return
    const wasAway = (pulse.failure ?? pulse.ending) !== undefined
    await poll({ ending: undefined, isFinal: false })
    // Another command may have taken the port since.
    if (wasAway && (pulse.failure ?? pulse.ending) === undefined && endings.readyState === EventSource.CLOSED)
      endings = awaitEnding()
  }

  setInterval(tick, pollEveryMs)
  document.addEventListener("visibilitychange", tick)
  void poll()
}

/** For the root of the page, which stays for as long as it is open. */
export const usePulse = (): Pulse => {
  const [pulse, publish] = useState<Pulse>({ value: undefined, atMs: serverNow(), beat: 0 })
  useLayoutEffect(() => keepPolling(pulse, publish), [])
  return pulse
}
