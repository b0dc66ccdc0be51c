/** 75 is EX_TEMPFAIL, and a signal's code is 128 plus its number, as in a shell. */
export const exitCodes = {
  done: 0,
  failed: 1,
  usage: 2,
  rejects: 3,
  tryAgain: 75,
  SIGHUP: 129,
  SIGINT: 130,
  SIGTERM: 143,
} as const
