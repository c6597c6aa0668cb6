/** The user's text on one line of a terminal, where a control character would be a command. */
export const printable = (line: string): string => line.replace(/\p{Cc}/gu, ' ');
