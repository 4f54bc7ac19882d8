// Apart from the protocol, which a shell with no server does not download: its challenge links are signed too.

/** The longest name of a player, in code points. */
export const NAME_LENGTH = 24
