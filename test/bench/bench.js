import pg from "pg"

const query = async (url, text) => {
  const client = await new pg.Client(url).connect()
  try {
    return (await client.query(text)).rows
  } finally {
    await client.end()
  }
}

/** What a scenario works with: a server, a folder, and a way to measure contenders against each other. */
export const makeBench = ({ server, folder, rounds, scale }) => {
  /** The checkpoint keeps one contender's dirty pages from being written in the next one's time. */
  const onNewDatabase = async (contender) => {
    await query(server.url, "create database bench")
    await query(server.url, "checkpoint")
    const figure = await contender(server.url.replace(/postgres$/, "bench"))
    await query(server.url, "drop database bench with (force)")
    return figure
  }

  return {
    server,
    folder,
    rounds,
    query,
    scaled: (count) => Math.ceil(count * scale),
    /**
     * Gives each contender a new database in each round, and returns its figures by name. They take turns to go
     * first, so that a machine that drifts favours none.
     */
    interleave: async (contenders, mostRounds = rounds) => {
      const names = Object.keys(contenders)
      const figures = Object.fromEntries(names.map((name) => [name, []]))
      for (let round = 0; round < Math.min(rounds, mostRounds); round++) {
        for (const turn of names.keys()) {
          const name = names[(round + turn) % names.length]
          figures[name].push(await onNewDatabase(contenders[name]))
        }
      }
      return figures
    },
  }
}
