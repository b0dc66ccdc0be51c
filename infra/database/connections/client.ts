import pg from "pg"
import { checkSession, type Demands, guardAuthentication } from "./demands.ts"

const connectTimeoutMs = 10_000
const keepAliveAfterMs = 30_000
const goodbyeMs = 1000

type Connected = ((error: Error) => void) | ((error: null, client: pg.Client) => void)

/** pg's client with our defaults. It leaves no socket open after a failure, since one would keep the process alive. */
export class Client extends pg.Client {
  readonly #demands: Demands | undefined

  constructor(config: pg.ClientConfig, demands?: Demands) {
    super({
      ...config,
      // A pool hides its password from a spread.
      password: config.password,
      keepAlive: config.keepAlive ?? true,
      keepAliveInitialDelayMillis: config.keepAliveInitialDelayMillis ?? keepAliveAfterMs,
      fallback_application_name: config.fallback_application_name ?? "loadledger",
      // Set here and not for the pool, where it would also limit the wait for a free connection.
      connectionTimeoutMillis: config.connectionTimeoutMillis || connectTimeoutMs,
      ...(demands?.channelBinding && { enableChannelBinding: true }),
    })
    this.#demands = demands
    // A lost connection also fails the query that meets it, and that is where it is handled.
    this.on("error", () => {})
  }

  /** Closes the socket without a word to the server. Whatever waits on it fails with this error. */
  cut(error?: Error): void {
    this.connection.stream.destroy(error)
  }

  protected async open(): Promise<void> {
    const demands = this.#demands
    try {
      await new Promise((resolve, reject) => {
        if (demands) {
          guardAuthentication(this, demands, (error) => {
            reject(error)
            this.cut()
          })
        }
        super.connect().then(resolve, reject)
      })
      if (demands) await checkSession(this, demands)
    } catch (error) {
      this.cut()
      throw error
    }
  }

  override connect(): Promise<pg.Client>
  override connect(callback: Connected): void
  override connect(callback?: (...outcome: Array<never>) => void): Promise<pg.Client> | void {
    const connected = this.open().then(() => this)
    if (!callback) return connected
    connected.then(
      () => Reflect.apply(callback, undefined, [null, this]),
      (error: unknown) => Reflect.apply(callback, undefined, [error]),
    )
  }

  override end(): Promise<void>
  override end(callback: (error: Error) => void): void
  override end(callback?: (error: Error) => void): Promise<void> | void {
    // pg waits for the server to close its side, which a silent one never does.
    setTimeout(() => this.cut(), goodbyeMs).unref()
    return callback ? super.end(callback) : super.end()
  }
}
