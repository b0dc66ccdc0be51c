import { createRequire } from "node:module"
import * as Effect from "effect/Effect"
import type { LedgerError } from "../../domain/errors.ts"
import { Database, pooled } from "../../infra/database/database.ts"
import { fromColumns } from "../../infra/database/json.ts"
import { viewColumns } from "../../infra/ledger/figure-queries.ts"
import { type Method, methods } from "../calls/methods.ts"
import { maxBodyMiB, parametersOf } from "./call-route.ts"
import { callSchemas } from "./call-schemas.ts"
import type { Endpoint } from "./endpoint.ts"
import { endpoints } from "./endpoints.ts"
import { type Parameter, parameters } from "./parameters.ts"

type Described = Partial<Record<Parameter, { readonly description: string; readonly schema: object }>>

const { version }: { version: string } = createRequire(import.meta.url)("loadledger/package.json")

/** Postgres cannot say which columns of a view are never null. */
const schemaOfType: Readonly<Record<string, object>> = {
  text: { type: ["string", "null"] },
  integer: { type: ["integer", "null"] },
  bigint: { type: ["integer", "null"] },
  boolean: { type: "boolean" },
  ARRAY: { type: "array", items: { type: "string" } },
  "timestamp with time zone": { type: ["string", "null"], format: "date-time" },
}

const objectOf = (properties: object): object => ({ type: "object", properties, required: Object.keys(properties) })

const json = (description: string, schema: object): object => ({
  description,
  content: { "application/json": { schema } },
})

const answerOf = (shape: Endpoint["shape"]): object =>
  objectOf(
    typeof shape === "string"
      ? {
          items: { type: "array", items: { $ref: `#/components/schemas/${shape}` } },
          next: { type: ["string", "null"], description: "The address of the next page." },
        }
      : Object.fromEntries(Object.entries(shape).map(([name, type]) => [name, { type }])),
  )

const inQuery = ({ required, optional }: Pick<Endpoint, "required" | "optional">, own: Described = {}): object =>
  [...required, ...optional].map((name) => {
    const { description, schema } = own[name] ?? parameters[name]
    return { name, in: "query", required: required.includes(name), description, schema }
  })

const failure = json(
  "A refusal or a failure",
  objectOf({ error: objectOf({ code: { type: "string" }, message: { type: "string" }, details: { type: "object" } }) }),
)

const operationOf = (name: string, endpoint: Endpoint): object => ({
  operationId: name,
  summary: endpoint.summary,
  parameters: inQuery(endpoint),
  responses: { 200: json(endpoint.summary, answerOf(endpoint.shape)), default: failure },
})

const callOf = (method: Method): object => {
  const { summary, input, answer } = callSchemas[method]
  return {
    operationId: `call-${method}`,
    summary,
    security: [{ token: [] }],
    parameters: inQuery(parametersOf(method), {
      run: { description: "the number that start gave", schema: { type: "integer", minimum: 1 } },
    }),
    requestBody: json(`The call's arguments, in at most ${maxBodyMiB} MiB`, input),
    responses: { 200: json(summary, answer), default: failure },
  }
}

/** The rows' schemas come from the views themselves, so they cannot fall behind. */
export const openApi = Effect.fnUntraced(function* (write: boolean): Effect.fn.Return<object, LedgerError, Database> {
  const columns = yield* viewColumns(pooled(yield* Database, "ledger"))
  const rowOf = (view: string): object =>
    objectOf(
      fromColumns({
        ...Object.fromEntries(
          columns.filter((column) => column.view === view).map(({ name, type }) => [name, schemaOfType[type] ?? {}]),
        ),
        ...(view === "runs" && { condition: { type: "string" }, slot: { type: ["object", "null"] } }),
      }),
    )
  const views = [...endpoints.values()].flatMap(({ shape }) => (typeof shape === "string" ? shape : []))
  return {
    openapi: "3.1.0",
    info: { title: "loadledger", version },
    security: [{}, { token: [] }],
    paths: Object.fromEntries([
      ...[...endpoints].map(([name, endpoint]) => [`/api/${name}`, { get: operationOf(name, endpoint) }]),
      ...(write ? methods : []).map((method) => [`/api/call/${method}`, { post: callOf(method) }]),
    ]),
    components: {
      schemas: Object.fromEntries(views.map((view) => [view, rowOf(view)])),
      securitySchemes: { token: { type: "http", scheme: "bearer" } },
    },
  }
})
