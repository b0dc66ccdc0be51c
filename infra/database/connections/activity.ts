import { Socket } from "node:net"
import { Writable } from "node:stream"
import * as Predicate from "effect/Predicate"
import pg from "pg"

// What a client is doing, read from the state that pg and Node keep anyway, so that a query pays nothing for it.
// Some of that state is private. If a field goes away, the answer is the one that leaves the connection alone.

const field = (holder: unknown, name: string): unknown =>
  Predicate.hasProperty(holder, name) ? holder[name] : undefined

/** A caller's pool may bring a stream of its own, which need not count its bytes. */
const socketOf = ({ connection: { stream } }: pg.Client): Socket | undefined =>
  stream instanceof Socket ? stream : undefined

/** The id that the server gave for a client's process. */
export const pidOf = (client: pg.ClientBase): number | undefined => {
  const pid = field(client, "processID")
  return Predicate.isNumber(pid) ? pid : undefined
}

export const bytesHeard = (client: pg.Client): number => socketOf(client)?.bytesRead ?? 0

/** While a statement is open, a text that changes whenever bytes move in either direction. Otherwise nothing. */
export const trafficOf = (client: pg.Client): string | undefined => {
  const socket = socketOf(client)
  if (!socket || field(client, "readyForQuery") !== false) return undefined
  // `bytesWritten` counts a large write all at once. The queue shows how much of it has yet to leave.
  return [socket.bytesRead, socket.bytesWritten, field(field(socket, "_handle"), "writeQueueSize")].join()
}

/** False for a cursor, or a COPY that is still being fed: there the server may rightly be waiting for the user's code. */
export const awaitsServer = (client: pg.Client): boolean => {
  const query = field(client, "_activeQuery")
  return query instanceof Writable ? query.writableEnded || query.writableLength > 0 : query instanceof pg.Query
}
