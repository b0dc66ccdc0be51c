import type { ComponentChildren, VNode } from "preact"
import type { Labels } from "../../../../domain/api.ts"
import { figure, printable } from "../../../../domain/text.ts"
import { linkTo } from "../data/address.ts"

export const Note = ({ children }: { readonly children: ComponentChildren }): VNode => <p class="faint">{children}</p>

export const Dot = ({ hue, text = hue }: { readonly hue: string; readonly text?: string | undefined }): VNode => (
  <span class={`dot ${hue}`}>{printable(text)}</span>
)

type Key = string | readonly [hue: string, text: string]

export const Legend = ({ keys }: { readonly keys: ReadonlyArray<Key> }): VNode => (
  <ul class="legend" aria-label="Colours">
    {keys.map((key) => (
      <li>{typeof key === "string" ? <Dot hue={key} /> : <Dot hue={key[0]} text={key[1]} />}</li>
    ))}
  </ul>
)

interface BarProps {
  readonly parts: ReadonlyArray<readonly [hue: string, records: number, name?: string]>
  readonly most: number
}

/** A bar of coloured parts, on a scale that ends at `most`. */
export const Bar = ({ parts, most }: BarProps): VNode => {
  const shown = parts.filter(([, records]) => records > 0)
  const label = shown.map(([hue, records, name = hue]) => `${figure(records)} ${name}`).join(", ") || "none"
  return (
    <span class="bar" role="img" aria-label={label} title={label}>
      {shown.map(([hue, records]) => (
        <i key={hue} class={hue} style={{ width: `${(100 * records) / most}%` }} />
      ))}
    </span>
  )
}

/** Named figures. One that is false is left out. */
export const Figures = ({
  id,
  of,
}: {
  readonly id: string
  readonly of: ReadonlyArray<readonly [string, string | number] | false>
}): VNode => (
  <dl id={id} class="figures">
    {of.map(
      (one) =>
        one && (
          <div>
            <dt>{printable(one[0])}</dt>
            <dd>{typeof one[1] === "number" ? figure(one[1]) : one[1]}</dd>
          </div>
        ),
    )}
  </dl>
)

/** Each leads to the pipeline's runs that have it. */
export const LabelList = ({ labels }: { readonly labels: Labels }): VNode | null =>
  Object.keys(labels).length === 0 ? null : (
    <ul class="labels" aria-label="Labels">
      {Object.entries(labels).map(([key, value]) => (
        <li key={key}>
          <a href={linkTo({ tab: "runs", search: `${key}=${value}` })}>{printable(`${key}=${value}`)}</a>
        </li>
      ))}
    </ul>
  )
