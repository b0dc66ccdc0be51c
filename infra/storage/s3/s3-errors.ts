import * as Predicate from "effect/Predicate"
import { messageOf } from "../../../domain/errors.ts"
import { LoadError } from "../../../domain/load-error.ts"
import { printable, quoted, withoutPasswords } from "../../../domain/text.ts"
import type { StoreOptions } from "../object-store.ts"
import { NoResult } from "./s3-replies.ts"

const fieldOf = (value: unknown, field: string): unknown =>
  Predicate.hasProperty(value, field) ? value[field] : undefined

export const statusOf = (error: unknown): number => Number(fieldOf(fieldOf(error, "$metadata"), "httpStatusCode") ?? 0)

export const nameOf = (error: unknown): string => (error instanceof Error ? error.name : "")

/** Whether a request was refused, by a reply that also showed the server's clock to be minutes away from ours. */
export const isRefusedForClock = (error: unknown): boolean =>
  [400, 401, 403].includes(statusOf(error)) && fieldOf(fieldOf(error, "$metadata"), "clockSkewCorrected") === true

const codeOf = (error: unknown): string => {
  const code = fieldOf(error, "code")
  return Predicate.isString(code) ? code : ""
}

const passingNames =
  /^(SlowDown|Throttl|RequestTimeout|RequestTimeTooSkewed|InternalError|IncompleteBody|BadDigest|TimeoutError)/
const networkCodes = /^E(CONN|PIPE|TIMEDOUT|NOTFOUND|AI_AGAIN|HOST|NET)/

/** S3 may also answer 200 and then fail or break off, so an error with a status of success is worth another try. */
const isPassing = (error: unknown): boolean => {
  const status = statusOf(error)
  return (
    error instanceof NoResult ||
    [200, 408, 429].includes(status) ||
    (status >= 500 && status !== 501) ||
    passingNames.test(nameOf(error)) ||
    networkCodes.test(codeOf(error))
  )
}

const reasonOf = (error: unknown): string => {
  const status = statusOf(error)
  // The reply to a HEAD has no body to name its error, and a failed attempt at several addresses has no message.
  if ([nameOf(error), messageOf(error)].some((text) => text.startsWith("Unknown"))) return `HTTP status ${status}`
  return printable(withoutPasswords(messageOf(error).split("\n")[0] || codeOf(error))).replace(/\.$/, "")
}

export const bucketInWords = (bucket: string, { endpoint }: StoreOptions): string =>
  `the bucket ${quoted(bucket)}${endpoint ? ` at ${printable(endpoint)}` : ""}`

/** Says what went wrong with the bucket that `where` names. The SDK's error stays as the cause. */
export const s3Error = (cause: unknown, where: string): LoadError => {
  const failure = (kind: LoadError["kind"], message: string): LoadError => new LoadError(kind, message, { cause })
  const [name, said] = [nameOf(cause), reasonOf(cause)]
  if (isPassing(cause))
    return failure("unavailable", `Cannot reach ${where}: ${said}. Check the address and the server, then try again.`)
  if (name === "CredentialsProviderError")
    return failure(
      "usage",
      `There are no credentials for ${where}: ${said}. Set AWS_ACCESS_KEY_ID and AWS_SECRET_ACCESS_KEY, or AWS_PROFILE.`,
    )
  if (name === "NoSuchBucket" || name === "NotFound")
    return failure("usage", `Cannot find ${where}. Create it, or check its name and the endpoint.`)
  if ([401, 403].includes(statusOf(cause)) || /Token/.test(name))
    return failure("usage", `Access to ${where} was refused: ${said}. Check the credentials and their permissions.`)
  return failure("data", `A request to ${where} failed: ${said}.`)
}
