import * as Predicate from "effect/Predicate"
import { printable } from "../../../domain/text.ts"

const secretName = /token|secret|passw|passphrase|credential|cookie|session|(?:api|access|private).?key|(?:^|_)key$/i

/** These sit among the credentials, but say what kind they are. */
const plainName = /(?:type|method|title|expiry_date)$/i

/** One long word of letters and digits, as keys are. The colon of a time or an address rules those out. */
const opaque = /^(?=.*\d)(?=.*[a-z])[\w+/=.~-]{20,}$/i

/** Masking anything shorter would garble the text and protect nothing. */
const minLength = 4

/** Each string and number of a document, by its path. */
const leavesOf = (value: unknown, path = ""): ReadonlyArray<readonly [string, string]> => {
  if (Predicate.isString(value) || Predicate.isNumber(value)) return [[path, String(value)]]
  return Predicate.isObjectOrArray(value)
    ? Object.entries(value).flatMap(([key, inner]) => leavesOf(inner, `${path}_${key}`))
    : []
}

/** The ways in which a program prints a value: as it is, in JSON, in a URL, or a line at a time. */
const spellingsOf = (secret: string): ReadonlyArray<string> => {
  const json = JSON.stringify(secret).slice(1, -1)
  const form = new URLSearchParams({ "": secret }).toString().slice(1)
  const url = encodeURIComponent(Buffer.from(secret).toString())
  const lines = secret.split(/\r?\n/)
  return [printable(secret), json, json.replaceAll("/", "\\/"), form, url, url.replaceAll("%2F", "/"), ...lines]
}

/** The secrets of a source's config, past and present. */
export class Secrets {
  readonly #spellings = new Set<string>()
  readonly #latest = new Map<string, string>()

  /** Takes the values that are named as secrets or look like keys, and both sides of any that differs from before. */
  learn(config: unknown, { isUpdate }: { readonly isUpdate: boolean }): void {
    for (const [path, value] of leavesOf(config)) {
      const before = this.#latest.get(path)
      const isNamed = secretName.test(path) && !plainName.test(path)
      if (isNamed || opaque.test(value) || (isUpdate && before !== value)) this.#add(value)
      if (before !== undefined && before !== value) this.#add(before)
      this.#latest.set(path, value)
    }
  }

  /** Every place is found before any is masked, since one secret may overlap another. */
  readonly hide = (text: string): string => {
    const spans: Array<readonly [number, number]> = []
    for (const secret of this.#spellings)
      for (let at = text.indexOf(secret); at >= 0; at = text.indexOf(secret, at + secret.length))
        spans.push([at, at + secret.length])
    let [shown, from] = ["", 0]
    for (const [start, end] of spans.toSorted(([a], [b]) => a - b)) {
      if (start >= from) shown += `${text.slice(from, start)}***`
      from = Math.max(from, end)
    }
    return shown + text.slice(from)
  }

  #add(secret: string): void {
    for (const spelling of spellingsOf(secret)) if (spelling.length >= minLength) this.#spellings.add(spelling)
  }
}
