import * as Effect from "effect/Effect"
import { sql } from "kysely"
import type { LedgerError } from "../../domain/errors.ts"
import { type Escaping, escapingOutside } from "./escaping.ts"
import type { Session } from "./session.ts"

/**
 * Postgres has no list of an encoding's characters, and Node's tables differ from its own. So this tries every byte,
 * and every longer sequence of the EUC family, which is the only one of several bytes that a server can have. It keeps
 * the characters that come back unchanged. A block returns nothing, so it leaves them in a setting of the transaction.
 */
const tryCharacters = sql`
  begin;
  do $$
  declare
    own name := current_setting('server_encoding');
    longest integer := pg_encoding_max_length(pg_char_to_encoding(own));
    code bigint;
    utf8 bytea;
    held text[] := '{}';
  begin
    for code in
      with tail as (select generate_series(161, 254)::bigint as n),
        pair as (select a.n * 256 + b.n as n from tail a, tail b where longest > 1)
      select generate_series(128, 255) where longest = 1
      union all select n from pair
      union all select x'8e00'::bigint + n from tail where longest > 1
      union all select x'8f0000'::bigint + n from pair where own in ('EUC_JP', 'EUC_JIS_2004')
      union all select x'8ea00000'::bigint + plane * 65536 + n from pair, generate_series(1, 7) plane where own = 'EUC_TW'
    loop
      begin
        utf8 := convert(decode(to_hex(code), 'hex'), own, 'UTF8');
        if convert(convert(utf8, 'UTF8', own), own, 'UTF8') = utf8 then held := held || encode(utf8, 'hex'); end if;
      exception when untranslatable_character or character_not_in_repertoire then null;
      end;
    end loop;
    perform set_config('loadledger.characters', array_to_string(held, ' '), true);
  end $$`

const heldCodePoints = Effect.fnUntraced(function* (
  session: Session,
): Effect.fn.Return<ReadonlySet<number>, LedgerError> {
  yield* session.query(tryCharacters)
  const [row] = yield* session.query(sql<{ held: string }>`select current_setting('loadledger.characters') as held`)
  yield* session.query(sql`commit`)
  const held = new Set<number>()
  for (const hex of row?.held.split(" ") ?? []) {
    const character = Buffer.from(hex, "hex").toString()
    // A few codes stand for a letter and its accent together, which says nothing of either alone.
    if (/^.$/su.test(character)) held.add(character.codePointAt(0) ?? 0)
  }
  return held
})

const learnt = new Map<string, Escaping>()

/**
 * How text is escaped under a server encoding, which is learnt once, on a connection that is in no transaction. UTF8
 * needs no escape, and neither does SQL_ASCII, which stores whatever bytes it is given.
 */
export const escapingFor = (session: Session, encoding: string): Effect.Effect<Escaping | undefined, LedgerError> => {
  const known = learnt.get(encoding)
  if (known || encoding === "UTF8" || encoding === "SQL_ASCII") return Effect.succeed(known)
  return Effect.map(heldCodePoints(session), (held) => {
    const escaping = escapingOutside(held)
    learnt.set(encoding, escaping)
    return escaping
  })
}
