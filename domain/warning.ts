import * as Effect from "effect/Effect"
import * as Logger from "effect/Logger"

/** A loader's stdout may be a protocol's, so a warning never goes there by default. */
export const warning = (text: string): Effect.Effect<void> =>
  Effect.provideService(Effect.logWarning(text), Logger.LogToStderr, true)
