/** All of a simulation's chance, from one seed. The generator is SplitMix32. */
export const makeDice = (seed) => {
  let state = seed | 0
  const next = () => {
    state = (state + 0x9e3779b9) | 0
    let mixed = Math.imul(state ^ (state >>> 16), 0x21f0aaad)
    mixed = Math.imul(mixed ^ (mixed >>> 15), 0x735a2d97)
    return ((mixed ^ (mixed >>> 15)) >>> 0) / 2 ** 32
  }
  const between = (least, most) => least + Math.floor(next() * (most - least + 1))
  return {
    next,
    between,
    chance: (odds) => next() < odds,
    oneOf: (...choices) => choices[between(0, choices.length - 1)],
    some: (least, most, make) => Array.from({ length: between(least, most) }, (_, index) => make(index)),
  }
}
