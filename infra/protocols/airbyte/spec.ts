import { sslModes } from "../../database/connections/tls.ts"
import { syncModes } from "./catalog.ts"
import { deletionModes } from "./config.ts"

const text = (title: string, more: object = {}): object => ({ type: "string", title, ...more })
const pem = (title: string): object => text(title, { airbyte_secret: true, multiline: true })

const certificates = {
  ca_certificate: pem("CA certificate"),
  client_certificate: pem("Client certificate"),
  client_key: pem("Client key"),
  client_key_password: text("Client key password", { airbyte_secret: true }),
}

const properties = {
  host: text("Host"),
  port: { type: "integer", title: "Port", minimum: 1, maximum: 65_535, default: 5432 },
  database: text("Database"),
  schema: text("Default schema", { description: "For streams that have no namespace.", default: "public" }),
  username: text("User"),
  password: text("Password", { airbyte_secret: true }),
  ssl: {
    type: "boolean",
    title: "SSL",
    description: "Requires encryption, unless an SSL mode is set.",
    default: false,
  },
  ssl_mode: {
    type: "object",
    title: "SSL mode",
    oneOf: sslModes.map((mode) => ({
      type: "object",
      title: mode,
      required: ["mode"],
      properties: { mode: { type: "string", const: mode }, ...(mode.startsWith("verify") && certificates) },
    })),
  },
  cdc_deletion_mode: text("CDC deletion mode", {
    description: "Whether a row that the source deleted is removed, or kept with its _ab_cdc_deleted_at.",
    enum: deletionModes,
    default: deletionModes[0],
  }),
}

/** The answer to `spec`. */
export const specification: object = {
  supportsIncremental: true,
  supported_destination_sync_modes: syncModes,
  connectionSpecification: {
    $schema: "http://json-schema.org/draft-07/schema#",
    title: "loadledger Postgres destination",
    type: "object",
    required: ["host", "database", "username"],
    additionalProperties: true,
    properties: Object.fromEntries(
      Object.entries(properties).map(([name, property], order) => [name, { ...property, order }]),
    ),
  },
}
