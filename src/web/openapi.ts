import { createRequire } from "node:module"
import * as Effect from "effect/Effect"
import type { LedgerError } from "../../domain/errors.ts"
import { Database, pooled } from "../../infra/postgres/database.ts"
import { viewColumns } from "../../infra/postgres/figures.ts"
import { fromColumns } from "../../infra/postgres/json.ts"
import { type Endpoint, endpoints } from "./endpoints.ts"
import { parameters } from "./parameters.ts"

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

const operationOf = (name: string, { summary, required, optional, shape }: Endpoint): object => ({
  operationId: name,
  summary,
  parameters: [...required, ...optional].map((parameter) => {
    const { description, schema } = parameters[parameter]
    return { name: parameter, in: "query", required: required.includes(parameter), description, schema }
  }),
  responses: {
    200: json(summary, answerOf(shape)),
    default: json(
      "A refusal or a failure",
      objectOf({ error: objectOf({ code: { type: "string" }, message: { type: "string" } }) }),
    ),
  },
})

/** The rows' schemas come from the views themselves, so they cannot fall behind. */
export const openApi: Effect.Effect<object, LedgerError, Database> = Effect.gen(function* () {
  const columns = yield* viewColumns(pooled(yield* Database, "ledger"))
  const rowOf = (view: string): object =>
    objectOf(
      fromColumns(
        Object.fromEntries(
          columns.filter((column) => column.view === view).map(({ name, type }) => [name, schemaOfType[type] ?? {}]),
        ),
      ),
    )
  const views = [...endpoints.values()].flatMap(({ shape }) => (typeof shape === "string" ? shape : []))
  return {
    openapi: "3.1.0",
    info: { title: "loadledger", version },
    security: [{}, { token: [] }],
    paths: Object.fromEntries(
      [...endpoints].map(([name, endpoint]) => [`/api/${name}`, { get: operationOf(name, endpoint) }]),
    ),
    components: {
      schemas: Object.fromEntries(views.map((view) => [view, rowOf(view)])),
      securitySchemes: { token: { type: "http", scheme: "bearer" } },
    },
  }
})
