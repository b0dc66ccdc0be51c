import * as Layer from "effect/Layer"
import * as Logger from "effect/Logger"
import type * as LogLevel from "effect/LogLevel"
import * as Predicate from "effect/Predicate"
import * as References from "effect/References"
import type { Logger as UsersLogger } from "../domain/api.ts"

const methods: Partial<Record<LogLevel.LogLevel, keyof UsersLogger>> = {
  Info: "info",
  Warn: "warn",
  Error: "error",
  Fatal: "error",
}

export const isLogger = (value: unknown): value is UsersLogger =>
  ["debug", "info", "warn", "error"].every(
    (name) => Predicate.hasProperty(value, name) && Predicate.isFunction(value[name]),
  )

const logging = (
  level: LogLevel.LogLevel,
  write: (method: keyof UsersLogger, fields: object, text: string) => void,
): Layer.Layer<never> =>
  Layer.merge(
    Logger.layer([
      Logger.make(({ message, logLevel, fiber }) => {
        try {
          write(
            methods[logLevel] ?? "debug",
            { ...fiber.getRef(References.CurrentLogAnnotations) },
            [message].flat().join("\n"),
          )
        } catch {
          // A logger that throws must not fail a load, and there is nowhere else to say so.
        }
      }),
    ]),
    Layer.succeed(References.MinimumLogLevel, level),
  )

/** Sends all logs to a logger of the user's, which chooses the levels that it keeps. */
export const loggingTo = (logger: UsersLogger): Layer.Layer<never> =>
  logging("Debug", (method, fields, text) => logger[method](fields, text))

/** For the Promise API without a logger. A failure is not printed, since the caller gets it as a rejection. */
export const warningsOnly: Layer.Layer<never> = logging("Warn", (method, _, text) => {
  if (method === "warn") console.warn("loadledger: %s", text)
})
