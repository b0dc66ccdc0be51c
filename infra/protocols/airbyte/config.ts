import * as Schema from "effect/Schema"
import { usageError } from "../../../domain/load-error.ts"
import type { Location } from "../../database/locate.ts"
import { decodeDocument, maybe } from "../document.ts"
import { ServerSettings, serverOf } from "../server-settings.ts"

export const deletionModes = ["Hard delete", "Soft delete"] as const

const Config = Schema.Struct({
  ...ServerSettings.fields,
  schema: maybe(Schema.String),
  cdc_deletion_mode: maybe(Schema.Literals(deletionModes)),
  tunnel_method: maybe(Schema.Struct({ tunnel_method: maybe(Schema.String) })),
  disable_type_dedupe: maybe(Schema.Boolean),
  jdbc_url_params: maybe(Schema.String),
})

/** The settings of Airbyte's Postgres destination. */
export type Config = typeof Config.Type

const refusalOf = (config: Config): string | undefined => {
  if ((config.tunnel_method?.tunnel_method ?? "NO_TUNNEL") !== "NO_TUNNEL")
    return "tunnel_method is not supported. Open the tunnel with ssh -L, and give its local end as the host and port."
  if (config.disable_type_dedupe) return "disable_type_dedupe is not supported: there are no raw tables. Turn it off."
  if (config.jdbc_url_params?.trim())
    return "jdbc_url_params is not supported. Remove it, and use ssl_mode or the PGOPTIONS variable."
  if (!config.host && (config.port || config.database || config.username || config.password || config.ssl_mode))
    return "host is missing. Add it, or leave out all connection settings and pass --db."
  return undefined
}

/** Checks a config. A setting that would be ignored to the user's harm is refused by name. */
export const decodeConfig = (document: unknown): Config => {
  const config = decodeDocument("config", Config, document)
  const refusal = refusalOf(config)
  if (refusal) throw usageError(`The config's ${refusal}`)
  return config
}

/** Where the streams without a namespace go. */
export const defaultSchemaOf = (config: Config): string => config.schema || "public"

/** The database that a config names, if it does. */
export const airbyteLocation = (config: Config): Location | undefined =>
  config.host ? { server: serverOf(config) } : undefined
