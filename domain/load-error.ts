/**
 * Why a load stopped: it was asked for wrongly (`usage`), its input is bad or cannot be stored (`data`), or its
 * destination cannot be reached for now (`unavailable`). The message names the cure.
 */
export class LoadError extends Error {
  readonly _tag = "LoadError"
  override readonly name = "LoadError"
  readonly kind: "usage" | "data" | "unavailable"

  constructor(kind: LoadError["kind"], message: string, options?: { readonly cause: unknown }) {
    super(message, options)
    this.kind = kind
  }
}

export const usageError = (message: string): LoadError => new LoadError("usage", message)

export const dataError = (message: string): LoadError => new LoadError("data", message)
