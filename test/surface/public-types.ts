import { readFileSync } from "node:fs"
import { dirname, join } from "node:path"

/** Public only as names: a program may pass them along, and may not look inside. */
const opaque = new Set(["RunState", "Database", "ObjectStore"])

const withoutComments = (text) =>
  text.replace(/ *\/\*\* For the runtime.*\n.*\n/g, "").replace(/ *\/\*\*[^]*?\*\/\n?/g, "")

/** A declaration file's own declarations, and where its other names come from. */
const moduleAt = (path) => {
  const [declared, borrowed, stars, exported] = [new Map(), new Map(), [], new Set()]
  for (const statement of withoutComments(readFileSync(path, "utf8")).split(
    /^(?=import |export |declare |type |interface )/m,
  )) {
    const [, names, from] = /^(?:import|export) (?:type )?(?:\{([^}]*)\}|\*) from "(\..*)\.[jt]s"/.exec(statement) ?? []
    const source = from && join(dirname(path), `${from}.d.ts`)
    if (source && names === undefined) stars.push(source)
    for (const [, name, alias] of names?.matchAll(/(?:type )?(\w+)(?: as (\w+))?/g) ?? []) {
      borrowed.set(alias ?? name, [source, name])
      if (statement.startsWith("export")) exported.add(alias ?? name)
    }
    const [, name] = /^(?:export )?(?:declare )?(?:const|class|function|interface|type) (\w+)/.exec(statement) ?? []
    if (name) declared.set(name, (declared.get(name) ?? "") + statement)
    if (name && statement.startsWith("export")) exported.add(name)
  }
  return { declared, borrowed, stars, exported }
}

/** The names that each entry file exports, and then every declaration that they rest on. */
export const publicTypes = (entries) => {
  const found = new Map()
  const visit = (path, name) => {
    const { declared, borrowed } = moduleAt(path)
    if (borrowed.has(name)) return visit(...borrowed.get(name))
    const text = declared.get(name)
    if (!text || opaque.has(name) || found.has(`${name} ${path}`)) return undefined
    found.set(`${name} ${path}`, text.replace(/^(export )?(declare )?/gm, "").replace(/import\("[^"]*"\)\./g, ""))
    return new Set(text.match(/\w+/g)).forEach(
      (word) => (declared.has(word) || borrowed.has(word)) && visit(path, word),
    )
  }
  const lists = Object.entries(entries).map(([entry, path]) => {
    const { borrowed, stars } = moduleAt(path)
    const names = [
      ...borrowed,
      ...stars.flatMap((star) => [...moduleAt(star).exported].map((name) => [name, [star, name]])),
    ]
    for (const [, source] of names) visit(...source)
    return `${entry}\n${names
      .map(([name]) => `  ${name}\n`)
      .sort()
      .join("")}`
  })
  return [...lists, ...[...found.keys()].sort((a, b) => (a < b ? -1 : 1)).map((key) => found.get(key))].join("\n")
}
