import { InvalidArgumentError, Option } from "commander"
import type { Labels } from "../../../domain/api.ts"
import { withLabel } from "../../../domain/messages/labels.ts"

export interface LabelFlags {
  readonly label?: Labels | undefined
}

const label = (text: string, earlier: Labels | undefined): Labels => {
  const labels = withLabel(text, earlier)
  if (typeof labels === "string") throw new InvalidArgumentError(labels)
  return labels
}

export const labelFlag = (description = "give the run a label"): Option =>
  new Option("--label <key=value>", `${description}; repeatable`).argParser(label)
