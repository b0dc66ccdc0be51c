import type * as Api from "@opentelemetry/api"
import * as Context from "effect/Context"
import * as Effect from "effect/Effect"
import * as Predicate from "effect/Predicate"
import * as Tracer from "effect/Tracer"

/** OpenTelemetry, and the context of the code that asked for a run's handle. */
export interface Caller {
  readonly api: typeof Api
  readonly context: Api.Context
}

/**
 * Every copy of version 1 of the API keeps the registered provider under this key. Finding the package would not do as
 * a test: prom-client depends on it, so most programs have it without tracing anything.
 */
const registry = Symbol.for("opentelemetry.js.api.1")

const hasProvider = (): boolean => Predicate.hasProperty(Reflect.get(globalThis, registry), "trace")

let loading: Promise<typeof Api | undefined> | undefined

// The `catch` must follow the import directly. That is how esbuild knows that the package may be missing.
const load = Effect.promise(() => (loading ??= import("@opentelemetry/api").catch(() => undefined)))

/** A span of Effect's default tracer is exported nowhere, so a child of it would be an orphan. */
const contextOf = (api: typeof Api, services: Context.Context<never>): Api.Context => {
  const active = api.context.active()
  const span = Context.getOrUndefined(services, Tracer.ParentSpan)
  if (!span || (span._tag === "Span" && Context.get(services, Tracer.Tracer) === Tracer.nativeTracer)) return active
  const { traceId, spanId, sampled } = span
  const ids = { traceId, spanId, traceFlags: sampled ? api.TraceFlags.SAMPLED : api.TraceFlags.NONE }
  const isActive = api.trace.getSpanContext(active)?.spanId === spanId
  return isActive || !api.isSpanContextValid(ids) ? active : api.trace.setSpanContext(active, ids)
}

/** Nothing unless the program traces. A fiber keeps its async context across waits, so any of its steps may ask. */
export const findCaller: Effect.Effect<Caller | undefined> = Effect.withFiber((fiber) =>
  hasProvider() ? Effect.map(load, (api) => api && { api, context: contextOf(api, fiber.context) }) : Effect.undefined,
)
