/** What an API's last page has for a cursor, and what `String` makes of a field that is missing or is no text. */
const placeholders = new Set(["", "null", "undefined", "NaN", "Invalid Date", "[object Object]", "[object Promise]"])

/** Whether a source can go on from a cursor. Given a placeholder, most APIs would start again at their first page. */
export const namesPlace = (cursor: string | null | undefined): cursor is string => !placeholders.has(cursor ?? "")
