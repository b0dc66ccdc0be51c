import type { ComponentChildren, VNode } from "preact"
import { useLayoutEffect, useRef } from "preact/hooks"
import { figure, printable } from "../../../../domain/text.ts"

const typingMs = 200

interface SearchProps {
  readonly label: string
  readonly value: string | undefined
  readonly onSearch: (text: string) => void
}

/** The box owns its text while it is typed in, so no refresh can take a letter back. */
export const SearchBox = ({ label, value = "", onSearch }: SearchProps): VNode => {
  const [box, timer] = [useRef<HTMLInputElement>(null), useRef(0)]
  useLayoutEffect(() => {
    if (box.current && timer.current === 0) box.current.value = value
  }, [value])
  useLayoutEffect(() => () => clearTimeout(timer.current), [])
  const onInput = (): void => {
    clearTimeout(timer.current)
    timer.current = setTimeout(() => {
      timer.current = 0
      if (box.current?.offsetParent) onSearch(box.current.value)
    }, typingMs)
  }
  return <input ref={box} type="search" placeholder={label} aria-label={label} onInput={onInput} />
}

interface ChoiceProps {
  readonly label: string
  readonly value: string | undefined
  /** The first has the value "", and is the default. */
  readonly options: ReadonlyArray<readonly [value: string, text: string]>
  readonly onChoose: (value: string) => void
}

export const Choice = ({ label, value = "", options, onChoose }: ChoiceProps): VNode => (
  <select aria-label={label} value={value} onChange={({ currentTarget }) => onChoose(currentTarget.value)}>
    {options.map(([one, text]) => (
      <option key={one} value={one}>
        {printable(text)}
      </option>
    ))}
  </select>
)

/** Without `onPress` it does nothing. It is not `disabled`, which would drop the focus at the end of a list. */
export const Step = ({
  onPress,
  children,
}: {
  readonly onPress: (() => void) | false
  readonly children: ComponentChildren
}): VNode => (
  <button type="button" aria-disabled={!onPress} onClick={onPress || undefined}>
    {children}
  </button>
)

interface PagerProps {
  readonly of: string
  readonly page: number
  readonly offset: number
  readonly shown: number
  readonly hasMore: boolean
  readonly total?: number | undefined
  readonly onTurn: (page: number) => void
}

export const Pager = ({ of, page, offset, shown, hasMore, total, onTurn }: PagerProps): VNode | null => {
  if (page === 1 && offset === 0 && !hasMore) return null
  const all = hasMore ? total : offset + shown
  return (
    <div class="pager" role="group" aria-label={`Pages of ${of}`}>
      <span class="faint" aria-live="polite">
        {shown > 0 && `${figure(offset + 1)}–${figure(offset + shown)}${all === undefined ? "" : ` of ${figure(all)}`}`}
      </span>
      <Step onPress={page > 1 && (() => onTurn(shown > 0 ? page - 1 : 1))}>Previous</Step>
      <Step onPress={hasMore && (() => onTurn(page + 1))}>Next</Step>
    </div>
  )
}
