const nullWords = /^(#?n\/?a|n\.a\.?|\(?null\)?|<na>|nil|none|nan|nat|missing|undefined|\\N|-{1,3}|[–—?.])$/i

/** Whether a text is one of the usual ways to write that there is no value, such as `N/A`. */
export const meansNoValue = (text: string): boolean => nullWords.test(text)
