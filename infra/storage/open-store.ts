import * as Effect from "effect/Effect"
import type * as Scope from "effect/Scope"
import { type LoadError, usageError } from "../../domain/load-error.ts"
import { quoted } from "../../domain/text.ts"
import { directoryStore, prepareDirectory } from "./directory-store.ts"
import type { BucketAddress, ObjectStore, StoreCall, StoreOptions } from "./object-store.ts"

type Opening = Effect.Effect<ObjectStore, LoadError, Scope.Scope>

const isUrl = (address: string): boolean => /^(s3:|[a-z][a-z\d+.-]+:\/\/)/i.test(address)

/** The ledger remembers the endpoint, so one that could hold a secret is refused, and is not repeated. */
const checkEndpoint = (endpoint: string): StoreCall<string> => {
  const url = URL.canParse(endpoint) ? new URL(endpoint) : undefined
  return url && /^https?:$/.test(url.protocol) && url.href === url.origin + url.pathname
    ? Effect.succeed(url.href.replace(/\/$/, ""))
    : Effect.fail(
        usageError("The endpoint must be an http:// or https:// URL with no user, password or query. Correct it."),
      )
}

/** Reads `s3://bucket/key`, and takes the endpoint from the usual AWS variables unless it is named. */
export const bucketAt = Effect.fnUntraced(function* (
  address: string,
  { region, pathStyle, ...options }: StoreOptions,
): Effect.fn.Return<BucketAddress, LoadError> {
  const [, bucket, key = ""] = /^s3:\/\/([\w.-]+)(?:\/(.*))?$/is.exec(address) ?? []
  if (bucket === undefined || key.split("/").some((folder) => folder === "." || folder === "..")) {
    // An AWS secret may hold slashes, so all that could be one is masked.
    const given = quoted(address.replace(/\/\/.*@/s, "//***@"))
    return yield* Effect.fail(usageError(`Objects cannot be at ${given}. Give s3://bucket/prefix, or a directory.`))
  }
  const { AWS_ENDPOINT_URL_S3, AWS_ENDPOINT_URL } = process.env
  const named = options.endpoint ?? (AWS_ENDPOINT_URL_S3 || AWS_ENDPOINT_URL || undefined)
  const endpoint = named === undefined ? undefined : yield* checkEndpoint(named)
  return { bucket, key, options: { endpoint, region, pathStyle } }
})

const openBucket = Effect.fnUntraced(function* (address: string, given: StoreOptions) {
  const { bucket, key, options } = yield* bucketAt(address, given)
  const folders = key.split("/").filter(Boolean)
  const { openS3Store } = yield* Effect.promise(() => import("./s3/s3-store.ts"))
  return yield* openS3Store(bucket, folders.map((folder) => `${folder}/`).join(""), options)
})

/** Opens `s3://bucket/prefix` or a directory, which is created if need be. It fails at once if it cannot be used. */
export const openObjectStore = (address: string, options: StoreOptions = {}): Opening =>
  isUrl(address) || address === ""
    ? openBucket(address, options)
    : Effect.map(prepareDirectory(address), directoryStore)

/** Opens a store that was written before, and creates nothing. */
export const reopenObjectStore = (location: string, options: StoreOptions): Opening =>
  isUrl(location) ? openBucket(location, options) : Effect.succeed(directoryStore(location))
