/**
 * A working folder for a program that needs none. Windows looks for a program in the working folder first, so it must
 * not be a repository. Nor can it be Node's own folder, which an upgrade removes in mid-session.
 */
export const NEUTRAL_FOLDER = (process.platform === 'win32' && process.env.SystemRoot) || '/';
