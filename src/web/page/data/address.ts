import { useLayoutEffect, useState } from "preact/hooks"
import { searchOf } from "./api.ts"

/** The filter of the list of pipelines, what is chosen, and the place within the chosen tab. */
const levels = [
  ["find", "show", "sort"],
  ["pipeline"],
  ["stream", "run", "tab"],
  ["search", "page", "before", "only"],
] as const

type Key = (typeof levels)[number][number]

/** What is chosen is in the address, so that it can be passed on. Without a run, the page follows the newest. */
export type Address = Readonly<Partial<Record<Key, string>>>

type Changes = Readonly<Partial<Record<Key, string | number | undefined>>>

export const address = (): Address => Object.fromEntries(new URLSearchParams(location.hash.slice(1)))

/** Another pipeline forgets all that was chosen within the last, and another stream, run or tab forgets the place. */
export const linkTo = (changes: Changes): string => {
  const [, , chosen, place] = levels
  const forgotten: ReadonlyArray<Key> = [
    ...("pipeline" in changes ? [...chosen, ...place] : []),
    ...("tab" in changes ? place : []),
    ...(chosen.some((key) => key in changes) ? (["page", "before"] as const) : []),
  ]
  const next: Changes = { ...address(), ...Object.fromEntries(forgotten.map((key) => [key, undefined])), ...changes }
  return `#${searchOf(Object.fromEntries(levels.flat().map((key) => [key, next[key] || undefined])))}`
}

/** With `replace`, the Back button skips this step, as it should each letter of a search. */
export const go = (changes: Changes, how: "push" | "replace" = "push"): void => {
  history[how === "push" ? "pushState" : "replaceState"](null, "", linkTo(changes))
  dispatchEvent(new HashChangeEvent("hashchange"))
}

export const useAddress = (): Address => {
  const [current, set] = useState(address)
  useLayoutEffect(() => {
    const follow = (): void => set(address())
    addEventListener("hashchange", follow)
    return () => removeEventListener("hashchange", follow)
  }, [])
  return current
}

/** A whole number of the address, which anyone may have typed. */
export const numberIn = (text: string | undefined): number | undefined =>
  /^[1-9]\d{0,11}$/.test(text ?? "") ? Number(text) : undefined
