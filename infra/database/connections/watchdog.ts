import { setTimeout as sleep } from "node:timers/promises"
import * as Effect from "effect/Effect"
import type * as Scope from "effect/Scope"
import type pg from "pg"
import { isTimeout, Silence } from "../errors.ts"
import { awaitsServer, bytesHeard, pidOf, trafficOf } from "./activity.ts"
import type { Endpoint } from "./address.ts"
import { Client } from "./client.ts"
import { type Backend, Probe } from "./probe.ts"

/** How many looks a probe may take. */
const probeLooks = 2
/** For how many looks the server must be out of reach, or wait for what was sent, before a connection is given up. */
const limitLooks = 4

/** What the last look found of one connection. */
interface Watch {
  readonly client: Client
  readonly config: pg.ClientConfig
  readonly openedAtMs: number
  heard: number
  traffic?: string | undefined
  stuck?: { readonly progress: string; readonly looks: number } | undefined
}

/**
 * Notices when the connections to one server go silent. A time limit cannot tell a lost statement from a long one, so
 * when a statement has moved no byte between two looks, the server is asked about it over a new connection.
 */
class Watchdog {
  readonly #watches = new Set<Watch>()
  readonly #endpoint: Endpoint
  readonly #everyMs: number
  #unansweredLooks = 0
  /** Set while connecting only times out, to the settings with which to find out when that ends. */
  #outage: pg.ClientConfig | undefined

  constructor(endpoint: Endpoint, everyMs: number) {
    this.#endpoint = endpoint
    this.#everyMs = everyMs
  }

  /** The class of client for a pool that connects with these settings. */
  clientFor(config: pg.ClientConfig): new () => Client {
    const { demands } = this.#endpoint
    const admit = (client: Client, open: () => Promise<void>): Promise<void> => this.#admit(client, config, open)
    return class extends Client {
      constructor() {
        super(config, demands)
      }

      protected override open(): Promise<void> {
        return admit(this, () => super.open())
      }
    }
  }

  async #admit(client: Client, config: pg.ClientConfig, open: () => Promise<void>): Promise<void> {
    // Otherwise each retry would wait for the whole timeout, and a load would take minutes to give up.
    if (this.#outage) throw new Silence("it has stopped answering")
    const watch: Watch = { client, config, openedAtMs: performance.now(), heard: 0 }
    this.#watches.add(watch)
    client.once("end", () => this.#watches.delete(watch))
    try {
      await open()
    } catch (error) {
      this.#watches.delete(watch)
      if (isTimeout(error) && bytesHeard(client) === 0) this.#outage = config
      throw error
    }
  }

  async run(signal: AbortSignal): Promise<never> {
    for (;;) await Promise.all([this.#look(signal), sleep(this.#everyMs, undefined, { signal, ref: false })])
  }

  async #look(signal: AbortSignal): Promise<void> {
    const silent: Array<Watch> = []
    for (const watch of this.#watches) {
      const [heard, traffic] = [bytesHeard(watch.client), trafficOf(watch.client)]
      // A server that talks on one connection is there, whatever becomes of new ones.
      if (heard !== watch.heard) this.#unansweredLooks = 0
      if (traffic !== undefined && traffic === watch.traffic) silent.push(watch)
      else watch.stuck = undefined
      Object.assign(watch, { heard, traffic })
    }
    const config = silent[0]?.config ?? this.#outage
    if (!config) {
      this.#unansweredLooks = 0
      return
    }
    // After a failover, the server that answers may have other TLS settings.
    for (const way of new Set([config, ...this.#endpoint.ways]))
      if (signal.aborted || (await this.#ask(way, silent, signal)) !== "refused") return
  }

  async #ask(
    config: pg.ClientConfig,
    silent: ReadonlyArray<Watch>,
    signal: AbortSignal,
  ): Promise<"answered" | "refused" | "unanswered"> {
    const timeoutMs = probeLooks * this.#everyMs
    const probe = new Probe(config, this.#endpoint.demands, timeoutMs)
    const stop = (): void => probe.cut(new Silence("it has stopped answering"))
    const timer = setTimeout(stop, timeoutMs).unref()
    signal.addEventListener("abort", stop)
    try {
      await probe.connect()
      this.#answered()
      const backends = await probe.backends(silent.flatMap(({ client }) => pidOf(client) ?? []))
      for (const watch of silent) await this.#judge(watch, backends?.get(pidOf(watch.client) ?? 0), probe)
      return "answered"
    } catch (error) {
      if (bytesHeard(probe) === 0) {
        this.#unanswered(config, isTimeout(error))
        return "unanswered"
      }
      // A refusal, such as "too many clients", is an answer too. It only leaves open what the statements are doing.
      this.#answered()
      return "refused"
    } finally {
      clearTimeout(timer)
      signal.removeEventListener("abort", stop)
      void probe.end()
    }
  }

  #answered(): void {
    this.#unansweredLooks = 0
    this.#outage = undefined
  }

  #unanswered(config: pg.ClientConfig, timedOut: boolean): void {
    this.#unansweredLooks += timedOut ? probeLooks : 1
    // Where connecting fails at once, there is no wait to spare anyone.
    if (!timedOut) this.#outage = undefined
    if (this.#unansweredLooks < limitLooks) return
    if ([...this.#watches].some(({ client, heard }) => bytesHeard(client) !== heard)) return
    if (timedOut) this.#outage = config
    // The idle connections go too, or each retry would take one and wait all over again.
    for (const { client } of this.#watches) client.cut(new Silence("it has stopped answering"))
  }

  /** The server is there, but this one connection may be lost, as after a failover or when a firewall forgets it. */
  async #judge(watch: Watch, backend: Backend | undefined, probe: Probe): Promise<void> {
    const { client, stuck } = watch
    const isSuspect = backend?.state === "gone" || (backend?.state === "waiting" && awaitsServer(client))
    if (!isSuspect || trafficOf(client) !== watch.traffic) {
      watch.stuck = undefined
      return
    }
    const progress = backend.state === "waiting" ? backend.progress : backend.state
    watch.stuck = { progress, looks: stuck?.progress === progress ? stuck.looks + 1 : 0 }
    if (watch.stuck.looks < limitLooks) return
    client.cut(new Silence("a connection to it has gone silent"))
    await probe.terminate(pidOf(client) ?? 0, performance.now() - watch.openedAtMs)
  }
}

/** Watches one server for as long as the scope lasts. It watches the clients of the classes that it gives out. */
export const watchServer = (
  endpoint: Endpoint,
  everyMs: number,
): Effect.Effect<Pick<Watchdog, "clientFor">, never, Scope.Scope> =>
  Effect.suspend(() => {
    const [watchdog, controller] = [new Watchdog(endpoint, everyMs), new AbortController()]
    // Node's timers, since the watch must neither keep a process alive nor follow a test's clock. An abort ends it.
    watchdog.run(controller.signal).catch(() => {})
    return Effect.as(
      Effect.addFinalizer(() => Effect.sync(() => controller.abort())),
      watchdog,
    )
  })
