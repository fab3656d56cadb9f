/** The command cannot do as it was asked. The message is all that its user needs. */
export class UsageError extends Error {}
