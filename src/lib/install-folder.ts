import { join } from 'node:path';
import type { UserFolders } from './paths/user-folders.ts';

/** Holds the copies that `belay install` makes. It is apart from the state folder, which sandboxes may be given. */
export const installFolder = ({ configDir }: UserFolders): string => join(configDir, 'belay-plugin');

/** The path that the agents are given: a link to the latest copy. */
export const currentCopy = (folders: UserFolders): string => join(installFolder(folders), 'current');
