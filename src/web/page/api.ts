import type { Skew } from "../../../domain/answers.ts"
import type { Explanation } from "../../../domain/read/explain/explanation.ts"
import type { Flow, Progress } from "../../../domain/read/figures.ts"
import type { RunView, Views } from "../../../domain/read/views.ts"

/** A value as it arrives: times are text. */
export type Json<A> = A extends Date ? string : A extends object ? { readonly [Key in keyof A]: Json<A[Key]> } : A

type Query = Readonly<Record<string, string | number | boolean | undefined>>

interface Lists extends Views {
  readonly pipelines: RunView
  readonly progress: Progress
  readonly throughput: Flow
  readonly skew: Skew
}

interface Page<Row> {
  readonly items: ReadonlyArray<Json<Row>>
  readonly next?: string | null
}

export const searchOf = (query: Query): string =>
  new URLSearchParams(
    Object.entries(query).flatMap(([name, value]) => (value === undefined ? [] : [[name, String(value)]])),
  ).toString()

/** Relative to the page, so that it works under a proxy's prefix, and without any password that its address holds. */
const get = async <A>(path: string): Promise<A> => {
  const response = await fetch(new URL(`.${path}`, location.origin + location.pathname), {
    signal: AbortSignal.timeout(30_000),
  }).catch(() => {
    throw new Error("The server does not answer. What you see is its last word.")
  })
  if (response.ok) return response.json()
  const body: { error?: { message: string } } = await response.json().catch(() => ({}))
  throw new Error(body.error?.message ?? `The server answered with status ${response.status}.`)
}

export const list = async <Name extends keyof Lists>(
  name: Name,
  query: Query,
): Promise<ReadonlyArray<Json<Lists[Name]>>> => (await get<Page<Lists[Name]>>(`/api/${name}?${searchOf(query)}`)).items

export const everyPage = async <Name extends keyof Lists>(
  name: Name,
  query: Query,
): Promise<ReadonlyArray<Json<Lists[Name]>>> => {
  const rows: Array<Json<Lists[Name]>> = []
  for (let path: string | null | undefined = `/api/${name}?${searchOf({ ...query, limit: 1000 })}`; path; ) {
    const page: Page<Lists[Name]> = await get(path)
    rows.push(...page.items)
    path = page.next
  }
  return rows
}

export const explain = (query: Query): Promise<Json<Explanation>> => get(`/api/explain?${searchOf(query)}`)

export const report = async (query: Query): Promise<string> =>
  (await get<{ report: string }>(`/api/report?${searchOf(query)}`)).report
