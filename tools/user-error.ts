/** A fault in what the user gave or has installed. The command line prints its message and no stack trace. */
export class UserError extends Error {}
