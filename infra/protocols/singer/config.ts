import * as Predicate from "effect/Predicate"
import * as Schema from "effect/Schema"
import { usageError } from "../../../domain/load-error.ts"
import { printable } from "../../../domain/text.ts"
import { sslModes } from "../../database/connections/tls.ts"
import { decodeDocument, readDocument } from "../document.ts"

const text = Schema.optional(Schema.String)
const count = (maximum: number): Schema.optional<Schema.Int> =>
  Schema.optional(Schema.Int.check(Schema.isBetween({ minimum: 1, maximum })))

const Settings = Schema.Struct({
  host: text,
  port: count(65_535),
  user: text,
  password: text,
  database: text,
  sqlalchemy_url: text,
  default_target_schema: text,
  batch_size_rows: count(Number.MAX_SAFE_INTEGER),
  load_method: Schema.Literals(["append-only", "upsert", "overwrite"]),
  hard_delete: Schema.Boolean,
  activate_version: Schema.Boolean,
  process_activate_version_messages: Schema.Boolean,
  add_record_metadata: Schema.Boolean,
  validate_records: Schema.Boolean,
  interpret_content_encoding: Schema.Boolean,
  ssl_enable: Schema.Boolean,
  ssl_mode: Schema.Literals(sslModes),
  ssl_certificate_authority: text,
  ssl_client_certificate_enable: Schema.Boolean,
  ssl_client_certificate: text,
  ssl_client_private_key: text,
})

/** The settings of target-postgres. */
export type SingerConfig = typeof Settings.Type

const defaults = {
  load_method: "upsert",
  hard_delete: false,
  activate_version: true,
  process_activate_version_messages: true,
  add_record_metadata: true,
  validate_records: true,
  interpret_content_encoding: false,
  ssl_enable: false,
  ssl_mode: "verify-full",
  ssl_client_certificate_enable: false,
}

type Document = Readonly<Record<string, unknown>>

const secrets = ["password", "sqlalchemy_url", "ssl_client_private_key"]
const counts = ["port", "batch_size_rows"]
const defaultOf = (name: string): unknown => new Map(Object.entries(defaults)).get(name)
const typeOf = (name: string): string =>
  counts.includes(name) ? "integer" : Predicate.isBoolean(defaultOf(name)) ? "boolean" : "string"

/** The settings as a JSON Schema, for `--about`. */
export const settingsSchema = (): { readonly type: "object"; readonly properties: Record<string, Document> } => ({
  type: "object",
  properties: Object.fromEntries(
    Object.keys(Settings.fields).map((name) => [
      name,
      { type: [typeOf(name), "null"], default: defaultOf(name), ...(secrets.includes(name) && { secret: true }) },
    ]),
  ),
})

const isOn = (value: unknown): boolean => /^(true|1|yes|on)$/i.test(String(value))

/** Ignoring one of these would load other data than the user means, or into another server. */
const unsupported: Readonly<Record<string, readonly [isUsed: (value: unknown) => boolean, cure: string]>> = {
  ssh_tunnel: [
    (value) => Predicate.isObject(value) && isOn(value.enable),
    "Open the tunnel with ssh -L, and give its local end as the host and port",
  ],
  stream_maps: [(value) => Predicate.isObject(value) && Object.keys(value).length > 0, "Set it on the tap"],
  flattening_enabled: [isOn, "Set it on the tap"],
}

/** The environment holds only text, and configs that were filled from it often do too. */
const typed = (name: string, value: unknown): unknown => {
  if (!Predicate.isString(value)) return value
  if (typeOf(name) === "integer" && /^\d+$/.test(value)) return Number(value)
  if (typeOf(name) === "boolean" && (isOn(value) || /^(false|0|no|off)$/i.test(value))) return isOn(value)
  return value
}

const fromEnvironment = (): Document =>
  Object.fromEntries(
    [...Object.keys(Settings.fields), ...Object.keys(unsupported)].map((name) => {
      const variable = `TARGET_POSTGRES_${name.toUpperCase()}`
      const value = process.env[variable] || undefined
      if (name === "ssh_tunnel")
        return [name, { enable: process.env[`${variable}_ENABLE`] ?? /"enable":\s*true/.test(value ?? "") }]
      return [name, name === "stream_maps" && value && value.trim() !== "{}" ? { value } : value]
    }),
  )

const readSettings = (source: string | Document): Document => {
  const document = Predicate.isString(source)
    ? source === "ENV"
      ? fromEnvironment()
      : readDocument("config", source)
    : source
  if (!Predicate.isObject(document))
    throw usageError(
      `The config ${Predicate.isString(source) ? printable(source) : "that was given"} is not a JSON object.`,
    )
  for (const [name, [isUsed, cure]] of Object.entries(unsupported))
    if (isUsed(document[name])) throw usageError(`The config's ${name} is not supported. ${cure}.`)
  return document
}

/** Reads settings, config files, or for `ENV` the variables `TARGET_POSTGRES_*`. Of one setting, the last value counts. */
export const readSingerConfig = (sources: ReadonlyArray<string | Document>): SingerConfig => {
  const given = sources
    .flatMap((source) => Object.entries(readSettings(source)))
    .filter(([, value]) => value !== null && value !== undefined)
    .map(([name, value]) => [name, typed(name, value)])
  const config = decodeDocument("config", Settings, { ...defaults, ...Object.fromEntries(given) })
  if (!config.host && !config.sqlalchemy_url && (config.user || config.password || config.database))
    throw usageError("The config's host is missing. Add it, or leave out all connection settings and pass --db.")
  return config
}
