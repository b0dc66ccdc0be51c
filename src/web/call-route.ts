import * as Effect from "effect/Effect"
import type { Context, MiddlewareHandler } from "hono"
import { bodyLimit } from "hono/body-limit"
import { invalidArgument, type LedgerError } from "../../domain/errors.ts"
import { makeCall, parseInput } from "../calls/calls.ts"
import type { Method } from "../calls/methods.ts"
import type { Ledger } from "../ledger/ledger.ts"
import { errorBody } from "./failures.ts"
import { type Parameter, parseQuery } from "./parameters.ts"

/** A cursor has up to 16 MiB, and JSON may spend six bytes on each of them. */
export const maxBodyMiB = 128

export const limitedBody: MiddlewareHandler = bodyLimit({
  maxSize: maxBodyMiB * 2 ** 20,
  onError: (context) =>
    context.json(
      errorBody("BODY_TOO_LARGE", `A call's body can have at most ${maxBodyMiB} MiB. Send less with each call.`),
      413,
      // The rest of the body is left unread, so the connection cannot take another request.
      { Connection: "close" },
    ),
})

export const parametersOf = (method: Method): Record<"required" | "optional", ReadonlyArray<Parameter>> =>
  method === "start" ? { required: ["pipeline"], optional: [] } : { required: ["pipeline", "run"], optional: ["host"] }

/** A lenient decoder would store a cursor with other characters than were meant. */
const utf8 = new TextDecoder("utf-8", { fatal: true })

/** Answers `POST /api/call/METHOD`. The body is JSON whatever its Content-Type says, and an empty one is `{}`. */
export const answerCall = Effect.fnUntraced(function* (
  method: Method,
  { req }: Context,
): Effect.fn.Return<Response, LedgerError, Ledger> {
  const { search, searchParams } = new URL(req.url)
  // Two names that are not UTF-8 would be read as one, and share their cursors.
  yield* Effect.try({
    try: () => decodeURIComponent(search),
    catch: () => invalidArgument("The query must be percent-encoded UTF-8."),
  })
  if (new Set(searchParams.keys()).size < searchParams.size)
    return yield* Effect.fail(invalidArgument("A call takes each of its parameters once."))
  const query = yield* Effect.fromResult(parseQuery(searchParams, parametersOf(method)))
  const { pipeline = "", run, host } = query
  if (run === "newest") {
    const message =
      "A call names its run by the number that start gave, so that a late retry cannot count in a newer run."
    return yield* Effect.fail(invalidArgument(message))
  }
  const json = yield* Effect.tryPromise({
    try: async () => utf8.decode(await req.arrayBuffer()),
    catch: () => invalidArgument("The body is cut short, or is not UTF-8. Send it again, whole and in UTF-8."),
  })
  return Response.json(yield* makeCall(method, { pipeline, run, host }, yield* parseInput(json || "{}")))
})
