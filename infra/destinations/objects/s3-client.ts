import { S3Client } from "@aws-sdk/client-s3"
import * as Effect from "effect/Effect"
import type * as Scope from "effect/Scope"
import type { StoreOptions } from "./object-store.ts"

const clientOf = ({ endpoint, region, pathStyle }: StoreOptions): Effect.Effect<S3Client, never, Scope.Scope> =>
  Effect.acquireRelease(
    Effect.sync(
      () =>
        new S3Client({
          ...(endpoint && { endpoint }),
          ...(region && { region }),
          forcePathStyle: pathStyle ?? endpoint !== undefined,
          followRegionRedirects: true,
          // A hidden retry of a request that begins an upload would leave one open that nobody knows of.
          maxAttempts: 1,
          // Many other servers refuse the newer checksums, and the signature covers each part's hash already.
          requestChecksumCalculation: "WHEN_REQUIRED",
          requestHandler: { connectionTimeout: 10_000, socketTimeout: 120_000 },
        }),
    ),
    (client) => Effect.sync(() => client.destroy()),
  )

/** A client with the usual AWS settings. Where they name no region, Amazon redirects and other servers do not mind. */
export const openClient = Effect.fnUntraced(function* (
  options: StoreOptions,
): Effect.fn.Return<S3Client, never, Scope.Scope> {
  const client = yield* clientOf(options)
  const hasRegion = yield* Effect.isSuccess(Effect.tryPromise(() => client.config.region()))
  return hasRegion || options.region ? client : yield* clientOf({ ...options, region: "us-east-1" })
})
