import * as Effect from "effect/Effect"
import type { SentPart, Upload } from "../../../infra/storage/object-store.ts"
import type { Failure, Stage } from "../../kit.ts"
import { mapStage } from "../../kit.ts"
import type { FormattedPart } from "./draft.ts"
import type { Task } from "./options.ts"
import { onUpload, type Site } from "./site.ts"

/** A part that the store has. It no longer holds its bytes. */
export interface StagedPart extends SentPart, Pick<FormattedPart, "whole"> {
  readonly upload: Upload
}

const send = Effect.fnUntraced(function* (site: Site, part: FormattedPart): Effect.fn.Return<StagedPart, Failure> {
  const upload = yield* part.upload
  return { ...(yield* onUpload(site, site.store.send(upload, part))), upload, whole: part.whole }
})

/** Sends parts, in any order. */
export const uploadStage = (task: Task, site: Site): Stage<FormattedPart, StagedPart, Failure> =>
  mapStage({ ...task, map: ({ items }) => Effect.forEach(items, (part) => send(site, part)) })
