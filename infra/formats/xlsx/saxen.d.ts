/** The part of saxen that is used here. It has no types of its own. */
declare module "saxen" {
  export class Parser {
    on(event: "openTag", handler: (name: string, attributes: () => Readonly<Record<string, string>>) => void): this
    on(event: "closeTag" | "text" | "cdata" | "attention", handler: (text: string) => void): this
    on(event: "error" | "warn", handler: (error: Error) => void): this
    write(xml: string): this
    end(): void
  }
}
