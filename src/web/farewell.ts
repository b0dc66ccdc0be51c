import type { Context } from "hono"
import { type SSEStreamingApi, streamSSE } from "hono/streaming"
import type { Ending } from "../../domain/read/figures.ts"

/**
 * Tells the pages that are open how the command ended, before its server goes. A hidden tab does not poll, and its
 * timers may fire once a minute, so each page holds a stream of events open. It hangs up when it has the last figures.
 */
export interface Farewell {
  watch(context: Context): Response
  /** Resolves when every page has hung up, at once if none is open, and after a few seconds at the latest. */
  bid(ending: Ending): Promise<void>
}

const patienceMs = 5000

/** A browser makes six connections to a server. With more tabs than this, they take turns, or none could ask anything. */
const maxWatchers = 4

export const makeFarewell = (): Farewell => {
  const watchers = new Map<SSEStreamingApi, Promise<void>>()
  let last: Ending | undefined
  const tell = (stream: SSEStreamingApi): void => void stream.writeSSE({ data: JSON.stringify(last) })

  return {
    watch: (context) => {
      // Or nginx would hold the message back.
      context.header("X-Accel-Buffering", "no")
      return streamSSE(context, async (stream) => {
        const [oldest] = watchers.keys()
        if (watchers.size >= maxWatchers) oldest?.abort()
        const hungUp = new Promise<void>((resolve) =>
          stream.onAbort(() => {
            watchers.delete(stream)
            resolve()
          }),
        )
        watchers.set(stream, hungUp)
        await stream.write("retry: 1000\n\n")
        if (last) tell(stream)
        await hungUp
      })
    },
    bid: (ending) =>
      new Promise((resolve) => {
        last = ending
        for (const stream of watchers.keys()) tell(stream)
        setTimeout(resolve, patienceMs).unref()
        void Promise.all(watchers.values()).then(() => resolve())
      }),
  }
}
