import * as files from "./targets/files.js"
import * as messages from "./targets/messages.js"
import * as replication from "./targets/replication.js"
import * as settings from "./targets/settings.js"
import * as texts from "./targets/texts.js"

/** Each takes dice and a folder, spoils an input and reads it. None of them connects to anything. */
export const targets = { ...files, ...messages, ...replication, ...settings, ...texts }
