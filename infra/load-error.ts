/** Why a load stopped: it was asked for wrongly (`usage`), or its input is bad (`data`). The message names the cure. */
export class LoadError extends Error {
  readonly _tag = "LoadError"
  override readonly name = "LoadError"
  readonly kind: "usage" | "data"

  constructor(kind: "usage" | "data", message: string, options?: { readonly cause: unknown }) {
    super(message, options)
    this.kind = kind
  }
}

export const usageError = (message: string): LoadError => new LoadError("usage", message)

export const dataError = (message: string): LoadError => new LoadError("data", message)
