import * as Schema from "effect/Schema"
import type { Labels as LabelsType } from "../api.ts"
import { batchStates } from "../counts.ts"
import { flawOfLabels } from "./labels.ts"

/** A whole number of records, bytes or inputs. */
export const Count = Schema.Number.check(
  Schema.makeFilter((value: number) => Number.isSafeInteger(value) && value >= 0, {
    expected: "a whole number from 0 to 2^53 - 1",
  }),
)

/** The name of a pipeline, stream or task, or an id. Names are index keys, hence the limit. */
export const Name = Schema.String.check(
  Schema.makeFilter((name: string) => /^[^\0\p{Cs}\ufdd0]{1,255}$/u.test(name), {
    expected: "a name of 1 to 255 characters, without NUL",
  }),
)

/** A run's labels, as a caller gives them. */
export const Labels: Schema.Codec<LabelsType, unknown> = Schema.Unknown.check(
  Schema.makeFilter((given) => flawOfLabels(given)),
).pipe(Schema.decodeTo(Schema.Record(Schema.String, Schema.String)))

export const BatchState = Schema.Literals(batchStates)

/** What an output wrote for a batch, in its own rows and bytes. */
export const Written = Schema.Struct({ rows: Count, bytes: Count })

export const Bucket = Schema.Int.check(Schema.isBetween({ minimum: 0, maximum: 255 }))

/** A command or an event: its type, the host that it comes from if any, and its own fields. */
export const message = <const Type extends string, const Fields extends Schema.Struct.Fields>(
  type: Type,
  fields: Fields,
): Schema.Struct<{ readonly type: Schema.Literal<Type>; readonly host: Schema.optional<typeof Name> } & Fields> =>
  Schema.Struct({ type: Schema.Literal(type), host: Schema.optional(Name), ...fields })

const utf8 = new TextEncoder()

export const bytesIn = (text: string): number => utf8.encode(text).length
