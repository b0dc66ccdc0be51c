/** Comments, strings, quoted names and dollar-quoted bodies: the parts of SQL in which a keyword is none. */
const opaque =
  /--[^\n]*|\/\*.*?\*\/|\be'[^'\\]*(?:(?:\\.|'')[^'\\]*)*'|'[^']*'|"[^"]*"|(?<![\w$])(\$(?:[a-z_]\w*)?\$).*?\1/gis

const control =
  /(?:^|;)\s*(?:begin|start\s+transaction|commit|end|abort|prepare\s+transaction|rollback(?!(?:\s+\w+)?\s+to\b))\b/i

/** Whether any statement in a text would begin or end a transaction. Rolling back to a savepoint does not. */
export const controlsTransaction = (text: string): boolean =>
  /begin|start|commit|end|abort|prepare|rollback/i.test(text) && control.test(text.replace(opaque, " "))

export const setsIsolation = (text: string): boolean => /^\s*set\s+(?:local\s+)?transaction\b/i.test(text)

const lasting = /(?:^|;)\s*(?:set\s+(?!\s|local|transaction|constraints)|reset|discard|deallocate)|\bset_config\b/i

/** Whether a text may change the session's settings or prepared statements for longer than its transaction. */
export const changesSession = (text: string): boolean =>
  /set|discard|deallocate/i.test(text) && lasting.test(text.replace(opaque, " "))
