import type { OutputTotal, Skew } from "../../../../domain/answers.ts"
import type { Explanation } from "../../../../domain/read/explain/explanation.ts"
import type { Chapter, EarlierRuns, Flow, Progress } from "../../../../domain/read/figures.ts"
import type { Timeline } from "../../../../domain/read/timeline.ts"
import type { RunView, Views } from "../../../../domain/read/views.ts"

/** A value as it arrives: times are text. */
export type Json<A> = A extends Date ? string : A extends object ? { readonly [Key in keyof A]: Json<A[Key]> } : A

export type Query = Readonly<Record<string, string | number | boolean | undefined>>

interface Lists extends Views {
  readonly pipelines: RunView
  readonly progress: Progress
  readonly throughput: Flow
  readonly skew: Skew
  readonly story: Chapter
  readonly totals: OutputTotal
}

interface Answers {
  readonly explain: Explanation
  readonly report: { readonly report: string }
  readonly earlier: EarlierRuns
  readonly timeline: Timeline
}

export type Rows<Name extends keyof Lists> = ReadonlyArray<Json<Lists[Name]>>

interface Page<Name extends keyof Lists> {
  readonly items: Rows<Name>
  readonly next?: string | null
}

export const searchOf = (query: Query): string =>
  new URLSearchParams(
    Object.entries(query).flatMap(([name, value]) => (value === undefined ? [] : [[name, String(value)]])),
  ).toString()

/** Relative to the page, so that it works under a proxy's prefix, and without any password that its address holds. */
export const urlOf = (path: string): URL => new URL(`.${path}`, location.origin + location.pathname)

let clockAheadMs = 0

/** The time by the server's clock. A phone's may be minutes off, which would show as a wait. */
export const serverNow = (): number => Date.now() - clockAheadMs

/** The header has whole seconds, so a smaller difference means nothing. */
const setClockBy = ({ headers }: Response): void => {
  const aheadMs = Date.now() - Date.parse(headers.get("Date") ?? "")
  clockAheadMs = Math.abs(aheadMs) > 3000 ? aheadMs : 0
}

const fetchJson = async <A>(path: string): Promise<A> => {
  const response = await fetch(urlOf(path), { signal: AbortSignal.timeout(30_000) }).catch(() => {
    throw new Error("The server does not answer.")
  })
  setClockBy(response)
  if (response.ok) return response.json()
  const body: { error?: { message: string } } = await response.json().catch(() => ({}))
  throw new Error(body.error?.message ?? `The server answered with status ${response.status}.`)
}

export const get = <Name extends keyof Answers>(name: Name, query: Query): Promise<Json<Answers[Name]>> =>
  fetchJson(`/api/${name}?${searchOf(query)}`)

export const list = async <Name extends keyof Lists>(name: Name, query: Query): Promise<Rows<Name>> =>
  (await fetchJson<Page<Name>>(`/api/${name}?${searchOf(query)}`)).items

export const everyPage = async <Name extends keyof Lists>(name: Name, query: Query): Promise<Rows<Name>> => {
  const rows: Array<Json<Lists[Name]>> = []
  for (let path: string | null | undefined = `/api/${name}?${searchOf({ ...query, limit: 1000 })}`; path; ) {
    const page: Page<Name> = await fetchJson(path)
    rows.push(...page.items)
    path = page.next
  }
  return rows
}
