import { dirname } from 'node:path';

const SYSTEM_FOLDERS = [
  /^(?:\/private)?\/(?:s?bin|boot|dev|etc|home|lib(?:32|64)?|media|mnt|nix|opt|proc|root|run|snap|srv|sys|tmp|usr|var)$/,
  /^\/(?:usr\/(?:s?bin|lib(?:32|64)?|local|local\/(?:bin|lib)|share|include)|var\/(?:lib|log|db)|etc\/(?:ssh|systemd))$/,
  /^\/(?:Applications|Library|System(?:\/Library)?|Users|Volumes|private|mnt\/[a-z])$/i,
  /^(?:\/mnt\/[a-z]|\/[a-z])?\/(?:Windows(?:\/System32)?|Program Files(?: \(x86\))?|ProgramData|Users)$/i,
];

/** Whether a path is the root of a file system, or a folder that the operating system cannot do without. */
export function isSystemFolder(path: string): boolean {
  // Git Bash's own `/etc` and `/usr` arrive here with a drive.
  const fromRoot = path.replaceAll('\\', '/').replace(/^[a-z]:/i, '');
  return dirname(path) === path || SYSTEM_FOLDERS.some((folder) => folder.test(fromRoot));
}

export function isDisk(path: string): boolean {
  return /^\/dev\/(?:[shv]d[a-z]|xvd|nvme\d|mmcblk|r?disk|md\d|dm-|mapper\/)|^\\\\\.\\PhysicalDrive/i.test(path);
}

/** The name by which a program is known: no folder, no `.exe`, and no capitals, since `RM` starts `rm` on many disks. */
export function bareName(typed: string): string {
  const name = typed.slice(Math.max(typed.lastIndexOf('/'), typed.lastIndexOf('\\')) + 1);
  return name.toLowerCase().replace(/\.(?:exe|cmd)$/, '');
}
