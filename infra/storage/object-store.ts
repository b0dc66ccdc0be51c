import type * as Effect from "effect/Effect"
import type { LoadError } from "../../domain/load-error.ts"

export type StoreCall<A = void> = Effect.Effect<A, LoadError>

/** How to reach an S3 server, where the usual AWS settings do not say. It never holds a credential. */
export interface StoreOptions {
  /** The URL of a server other than Amazon's. */
  readonly endpoint?: string | undefined
  readonly region?: string | undefined
  /** Puts the bucket in the path, and not in the host's name. By default, only with an endpoint. */
  readonly pathStyle?: boolean | undefined
}

/** A key or a prefix in a bucket, and the way to its server. */
export interface BucketAddress {
  readonly bucket: string
  readonly key: string
  readonly options: StoreOptions
}

/** An object that has been begun, and that no reader sees yet. */
export interface Upload {
  readonly key: string
  readonly id: string
}

/** A stretch of an object. Parts are numbered from 1. */
export interface Part {
  readonly number: number
  readonly offset: number
  readonly chunks: ReadonlyArray<Uint8Array>
}

/** A part that the store has, and the tag that the store knows it by. */
export interface SentPart {
  readonly number: number
  readonly tag: string
}

/** The sizes that a store allows for all parts but an object's last, and how many. */
export interface PartLimits {
  readonly minBytes: number
  readonly maxBytes: number
  readonly count: number
}

/** A bucket's prefix or a directory. Keys are relative to it. An error that is `unavailable` is worth another try. */
export interface ObjectStore {
  /** `s3://bucket/prefix` or an absolute path, the same however the address was spelled. */
  readonly location: string
  /** What it takes to open the store again. */
  readonly options: StoreOptions
  readonly limits: PartLimits
  begin(key: string, contentType: string): StoreCall<Upload>
  send(upload: Upload, part: Part): StoreCall<SentPart>
  /** Makes the object visible, whole and durable. It may be repeated, and fails once the upload has been aborted. */
  complete(upload: Upload, parts: ReadonlyArray<SentPart>, bytes: number): StoreCall
  /** Aborts every open upload of exactly this key. One whose id is known is aborted even if no listing shows it. */
  abort(key: string, uploadId?: string): StoreCall
  /** Succeeds if there is no such object. */
  remove(key: string): StoreCall
  /** Nothing, if there is no such object. */
  sizeOf(key: string): StoreCall<number | undefined>
  /** The keys of the objects and the open uploads that sort after this text, in no order. */
  keysAfter(start: string): StoreCall<ReadonlyArray<string>>
  hasUpload(key: string): StoreCall<boolean>
}

export const lengthOf = (chunks: ReadonlyArray<Uint8Array>): number =>
  chunks.reduce((bytes, chunk) => bytes + chunk.length, 0)
