import { figure, printable } from "../../../domain/text.ts"

type Attributes = Readonly<Record<string, string | number | boolean>>
export type Child = Node | string | number

/** The page's only way to put text anywhere. It is never parsed as HTML, and control characters are spelt out. */
const fill = <E extends Element>(element: E, attributes: Attributes, children: ReadonlyArray<Child>): E => {
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, printable(String(value)))
  element.append(
    ...children.map((child) =>
      child instanceof Node ? child : typeof child === "number" ? figure(child) : printable(child),
    ),
  )
  return element
}

export const html = (
  tag: keyof HTMLElementTagNameMap,
  attributes: Attributes,
  ...children: ReadonlyArray<Child>
): HTMLElement => fill(document.createElement(tag), attributes, children)

export const svg = (
  tag: keyof SVGElementTagNameMap,
  attributes: Attributes,
  ...children: ReadonlyArray<Child>
): SVGElement => fill(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children)

export const byId = <E extends HTMLElement>(id: string, kind: new () => E): E => {
  const element = document.getElementById(id)
  if (element instanceof kind) return element
  throw new Error(`The page lacks #${id}.`)
}

/** Leaves a part alone unless it has changed, so that a selection, a tooltip or an open list outlives the next poll. */
export const show = (id: string, ...children: ReadonlyArray<Child>): void => {
  const [part, next] = [byId(id, HTMLElement), html("div", {}, ...children)]
  if (part.innerHTML === next.innerHTML) return
  const scrolled = [...part.querySelectorAll(".bars")].map(({ scrollTop }) => scrollTop)
  part.replaceChildren(...next.childNodes)
  for (const [index, list] of part.querySelectorAll(".bars").entries())
    if (scrolled[index]) list.scrollTop = scrolled[index]
}

export const note = (text: string): HTMLElement => html("p", { class: "faint" }, text)

export const dot = (kind: string, text: string = kind): HTMLElement => html("span", { class: `dot ${kind}` }, text)

export const legend = (...dots: ReadonlyArray<HTMLElement>): HTMLElement =>
  html("ul", { class: "legend" }, ...dots.map((one) => html("li", {}, one)))

export const table = (
  headings: ReadonlyArray<string>,
  rows: ReadonlyArray<ReadonlyArray<Child | null>>,
): HTMLElement => {
  const classOf = (column: number): string => (rows.some((row) => typeof row[column] === "number") ? "number" : "")
  const cellOf = (cell: Child | null, column: number): HTMLElement =>
    html(
      "td",
      { class: classOf(column), ...(typeof cell === "string" && cell.length > 40 && { title: cell.slice(0, 2000) }) },
      typeof cell === "string" ? cell.slice(0, 300) : (cell ?? ""),
    )
  return html(
    "table",
    {},
    html("tr", {}, ...headings.map((heading, column) => html("th", { class: classOf(column) }, heading))),
    ...rows.map((row) => html("tr", {}, ...row.map(cellOf))),
  )
}

/** A bar of coloured parts, on a scale that ends at `most`. */
export const bar = (parts: ReadonlyArray<readonly [kind: string, records: number]>, most: number): HTMLElement =>
  html(
    "span",
    { class: "bar" },
    ...parts
      .filter(([, records]) => records > 0)
      .map(([kind, records]) => {
        const part = html("i", { class: kind, title: `${figure(records)} ${kind}` })
        part.style.width = `${(100 * records) / most}%`
        return part
      }),
  )
