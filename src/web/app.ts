import { readFile } from "node:fs/promises"
import * as Effect from "effect/Effect"
import { type Context, Hono, type MiddlewareHandler } from "hono"
import { secureHeaders } from "hono/secure-headers"
import { type LedgerError, messageOf } from "../../domain/errors.ts"
import { printable, withoutPasswords } from "../../domain/text.ts"
import { Database, pooled } from "../../infra/database/database.ts"
import { ping } from "../../infra/ledger/figure-queries.ts"
import { methods } from "../calls/methods.ts"
import type { Ledger } from "../ledger/ledger.ts"
import { answerCall, limitedBody } from "./call-route.ts"
import { endpoints } from "./endpoints.ts"
import { errorBody, failure } from "./failures.ts"
import type { Farewell } from "./farewell.ts"
import { programsOnly, readOnly } from "./guards.ts"
import { makeMetrics, metricsType } from "./metrics.ts"
import { openApi } from "./openapi.ts"
import { parseQuery, type Query } from "./parameters.ts"

type Services = Ledger | Database

const types: Readonly<Record<string, string>> = {
  html: "text/html",
  css: "text/css",
  js: "text/javascript",
  svg: "image/svg+xml",
}

const own = ["'self'"]
const headers = secureHeaders({
  strictTransportSecurity: false,
  contentSecurityPolicy: {
    defaultSrc: ["'none'"],
    scriptSrc: own,
    styleSrc: own,
    connectSrc: own,
    imgSrc: own,
    baseUri: ["'none'"],
  },
})

/** A file of the built page. The routes' patterns admit no other. */
const asset = async (context: Context, path: string): Promise<Response> => {
  const content = await readFile(new URL(`../web/page/${path}`, import.meta.url), "utf8").catch(() => undefined)
  if (content === undefined) return context.notFound()
  return context.body(content, 200, { "Content-Type": `${types[path.replace(/.*\./, "")]}; charset=utf-8` })
}

export const makeApp = Effect.fnUntraced(function* (
  guards: ReadonlyArray<MiddlewareHandler>,
  write: boolean,
  farewell?: Farewell,
): Effect.fn.Return<Hono, never, Services> {
  const run = Effect.runPromiseWith(yield* Effect.context<Services>())
  const respond = (context: Context, answer: Effect.Effect<Response, LedgerError, Services>): Promise<Response> =>
    run(Effect.catch(answer, (error) => Effect.succeed(failure(context, error))))

  const app = new Hono()
  app.use(headers, ...guards, async (context, next) => {
    await next()
    context.header("Cache-Control", "no-store")
  })
  app.notFound((context) =>
    context.json(errorBody("NOT_FOUND", "There is no such path. /api/openapi.json lists them."), 404),
  )

  // Hono's own handler prints the whole error, with whatever it carries, and answers in plain text.
  app.onError(async (error, context) => {
    const message = `${context.req.method} ${printable(context.req.path)} failed: ${withoutPasswords(messageOf(error))}`
    await run(Effect.logWarning(message))
    return context.json(errorBody("DEFECT", message), 500)
  })

  if (write) {
    app.use("/api/call/*", programsOnly)
    for (const method of methods)
      app.post(`/api/call/${method}`, limitedBody, (context) => respond(context, answerCall(method, context)))
    app.all("/api/call/*", (context) =>
      context.req.method === "POST"
        ? context.json(errorBody("NOT_FOUND", `There is no such method. There are: ${methods.join(", ")}.`), 404)
        : context.json(errorBody("METHOD_NOT_ALLOWED", "Send a call as POST."), 405, { Allow: "POST" }),
    )
  }
  app.use(
    readOnly(
      write
        ? "This path only reads. Calls go to /api/call/METHOD."
        : "This server only reads. `serve --write` takes calls.",
    ),
  )

  app.get("/", (context) => asset(context, "index.html"))
  app.get("/page/:file{[a-z]+\\.(?:js|css|svg)}", (context) => asset(context, context.req.param("file")))
  // 204 tells a browser not to ask again.
  app.get("/ending", (context) =>
    farewell && context.req.method === "GET" ? farewell.watch(context) : context.body(null, 204),
  )

  // It needs no token, so it says nothing of the database.
  app.get("/healthz", (context) =>
    Database.use((database) => ping(pooled(database, "ledger"))).pipe(
      Effect.timeout(5000),
      Effect.match({ onSuccess: () => context.json({ ok: true }), onFailure: () => context.json({ ok: false }, 503) }),
      run,
    ),
  )
  const metrics = makeMetrics()
  app.get("/metrics", (context) =>
    respond(
      context,
      Effect.map(metrics, (text) => context.body(text, 200, { "Content-Type": metricsType })),
    ),
  )
  app.get("/api/openapi.json", (context) =>
    respond(
      context,
      Effect.map(openApi(write), (description) => context.json(description)),
    ),
  )
  for (const [name, endpoint] of endpoints) {
    app.get(`/api/${name}`, (context) => {
      const { searchParams } = new URL(context.req.url)
      const linkTo = (changes: Query): string => {
        for (const [key, value] of Object.entries(changes)) searchParams.set(key, String(value))
        return `/api/${name}?${searchParams.toString()}`
      }
      const answer = Effect.flatMap(Effect.fromResult(parseQuery(searchParams, endpoint)), (query) =>
        endpoint.answer(query, linkTo),
      )
      return respond(
        context,
        Effect.map(answer, (body) => Response.json(body)),
      )
    })
  }
  return app
})
