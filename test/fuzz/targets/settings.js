import * as Effect from "effect/Effect"
import { addressInUrl, addressOf } from "../../../build/infra/database/connections/address.js"
import { passwordInFile, serviceNamed } from "../../../build/infra/database/connections/user-files.js"
import { airbyteLocation, decodeConfig } from "../../../build/infra/protocols/airbyte/config.js"
import { readDocument } from "../../../build/infra/protocols/document.js"
import { readSingerConfig } from "../../../build/infra/protocols/singer/config.js"
import { singerLocation } from "../../../build/infra/protocols/singer/server-settings.js"
import { spoil, spoiltFile } from "../spoil.js"

// No URL here has `hostaddr`, since that would have its host's name looked up.
const urls = [
  "postgres://al:p%40ss@db.invalid:5432/shop?sslmode=require&connect_timeout=5&options=-c+a%3Db",
  "postgresql://[::1]:1,b.invalid:2/sh%C3%B6p?target_session_attrs=read-write&channel_binding=prefer&ssl=true",
  "postgres:///shop?host=b.invalid&port=5433&require_auth=!md5,!none&sslrootcert=system&ssl_min_protocol_version=TLSv1.2",
]

export const url = (dice) => Effect.runPromise(addressInUrl(String(spoil(dice.oneOf(...urls), dice))))

export const passwordFile = (dice, folder) => {
  const path = spoiltFile("# mine\nother:*:*:*:no\r\ndb:5432:sh\\:op:*:pa\\\\ss\n", dice, folder)
  passwordInFile(path, [["db"], ["5432"], ["sh:op"], ["al"]])
}

const services =
  "[shop]\nhost=a.invalid,b.invalid\nhostaddr=127.0.0.1,::1\nport=1,2\n# mine\nsslmode=disable\n[other]\nuser=al\n"

export const serviceFile = (dice, folder) => {
  process.env.PGSERVICEFILE = spoiltFile(services, dice, folder)
  addressOf(serviceNamed("shop") ?? {})
}

const server = { host: "db.invalid", port: 5432, database: "shop", password: "secret" }

const singerConfigs = [
  { ...server, user: "al", ssl_enable: "true", ssl_mode: "require", batch_size_rows: "10", stream_maps: {} },
  { sqlalchemy_url: "postgresql+psycopg://al:secret@db.invalid/shop?options=-c+a", ssh_tunnel: { enable: false } },
]

export const singerConfig = (dice, folder) =>
  Effect.runPromise(
    singerLocation(readSingerConfig([spoiltFile(JSON.stringify(dice.oneOf(...singerConfigs)), dice, folder)])),
  )

const airbyte = {
  ...server,
  username: "al",
  ssl_mode: { mode: "require" },
  tunnel_method: { tunnel_method: "NO_TUNNEL" },
}

export const airbyteConfig = (dice, folder) => {
  airbyteLocation(decodeConfig(readDocument("config", spoiltFile(JSON.stringify(airbyte), dice, folder))))
}
