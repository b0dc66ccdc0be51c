import { usageError } from "../../../domain/load-error.ts"
import { quoted } from "../../../domain/text.ts"
import { areAlike, levelsOf, nesting } from "../../tables/names.ts"

/** Which of an input's fields are loaded, and under what names. Each option is a flag, and docs/shaping.md describes them. */
export interface ShapingOptions {
  readonly select?: ReadonlyArray<string> | undefined
  readonly exclude?: ReadonlyArray<string> | undefined
  /** New names, by the input's. */
  readonly rename?: Readonly<Record<string, string>> | undefined
  /** Gives each member of a nested object a column of its own, as `a__b`. */
  readonly flatten?: boolean | undefined
}

/** Whether a name is that of something inside a field. */
export const isInside = (name: string, field: string): boolean => {
  const levels = levelsOf(name)
  return levels.some((_, at) => at > 0 && areAlike(levels.slice(0, at).join(nesting), field))
}

/** What the options make of one field, or of one member of a nested object. */
export class Rule {
  /** In the input, with its parents. */
  readonly path: string
  /** In the output. */
  readonly name: string
  readonly isExcluded: boolean
  readonly isSelected: boolean
  /** Whether it has held an object that was flattened. */
  isParent = false
  /** Its place among the output's fields, once it has one. */
  field: number | undefined
  readonly #rules: FieldRules
  readonly #members = new Map<string, Rule>()

  constructor(rules: FieldRules, key: string, parent?: Rule) {
    const { select, exclude = [], rename = {} } = rules.options
    const under = (prefix: string | undefined): string => (parent?.path ? `${prefix}${nesting}${key}` : key)
    this.#rules = rules
    this.path = under(parent?.path)
    if (!parent) [this.name, this.isExcluded, this.isSelected] = ["", false, select === undefined]
    else {
      const inherited = under(parent.name)
      const renamed = rules.find(Object.keys(rename), this.path)
      const isIn = (names: ReadonlyArray<string> = [], ...own: ReadonlyArray<string>): boolean =>
        own.some((name) => rules.find(names, name) !== undefined)
      this.name = (renamed === undefined ? undefined : rename[renamed]) ?? inherited
      this.isExcluded =
        isIn(exclude, this.path, inherited, rules.repeats.get(this.path) ?? this.path) || parent.isExcluded
      // A new name selects a field only if it means no other.
      const free = select?.filter((name) => !rules.isOfInput(name))
      this.isSelected = isIn(select, this.path, inherited) || isIn(free, this.name) || parent.isSelected
    }
  }

  get isKept(): boolean {
    return this.isSelected && !this.isExcluded
  }

  member(key: string): Rule {
    const rule = this.#members.get(key) ?? new Rule(this.#rules, key, this)
    this.#members.set(key, rule)
    return rule
  }

  /** For an array or an object that is loaded whole. Throws if a member that was to be left out would stay in it. */
  refuseExcludedMember(): void {
    const inside = this.#rules.options.exclude?.find((name) => isInside(name, this.path) || isInside(name, this.name))
    if (inside === undefined) return
    throw usageError(
      `--exclude names ${quoted(inside)}, which would stay in ${quoted(this.path)}. Exclude all of that or, if it is an object, pass --flatten.`,
    )
  }
}

/** The rules for the fields of one file. */
export class FieldRules {
  readonly options: ShapingOptions
  /** For each field whose name the header has had before: that name. */
  readonly repeats: ReadonlyMap<string, string>
  readonly root: Rule
  readonly #header: ReadonlyArray<string>
  readonly #used: Set<string>

  /** `used` collects the names in the options that have matched a field. */
  constructor(
    options: ShapingOptions,
    header: ReadonlyArray<string>,
    repeats: FieldRules["repeats"],
    used: Set<string>,
  ) {
    this.options = options
    this.repeats = repeats
    this.#header = header
    this.#used = used
    this.root = new Rule(this, "")
  }

  /** A name means the fields that would meet in one column. If the header has that very name, it means that one in any case. */
  find(names: ReadonlyArray<string>, path: string): string | undefined {
    const found = names.filter((name) =>
      this.#header.includes(name) ? name.toLowerCase() === path.toLowerCase() : areAlike(name, path),
    )
    for (const name of found) this.#used.add(name)
    return found.includes(path) ? path : found[0]
  }

  isOfInput(name: string): boolean {
    return this.#header.includes(name) || Object.hasOwn(this.options.rename ?? {}, name)
  }

  /** Whether a field of the output would be loaded from within one of these fields of the input. */
  comesFrom(name: string, fields: ReadonlyArray<string>): boolean {
    const renames = Object.entries(this.options.rename ?? {})
    const [old, given] = renames.find(([, one]) => areAlike(name, one) || isInside(name, one)) ?? []
    const levels =
      old === undefined ? levelsOf(name) : [...levelsOf(old), ...levelsOf(name).slice(levelsOf(given ?? "").length)]
    const [top = "", ...members] = levels
    const field = fields.find((one) => areAlike(one, top))
    const rule =
      field === undefined ? undefined : members.reduce((parent, key) => parent.member(key), this.root.member(field))
    return rule !== undefined && rule.isKept && areAlike(rule.name, name)
  }
}
