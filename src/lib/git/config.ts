export type ConfigEntry = readonly [key: string, value: string];

/** Only the middle of `section.subsection.name` is case-sensitive. */
function canonical(key: string): string {
  return key.replace(/^[^.]*|[^.]*$/g, (part) => part.toLowerCase());
}

/** Git's configuration: every value of every key, weakest first. */
export class Config {
  private constructor(private readonly entries: readonly ConfigEntry[]) {}

  /** Reads the output of `git config --list -z`, in which a key without a value means true. */
  static parse(listing: string): Config {
    const entryOf = (item: string): ConfigEntry => {
      const end = item.indexOf('\n');
      return end < 0 ? [item, 'true'] : [item.slice(0, end), item.slice(end + 1)];
    };
    return new Config(listing.split('\0').map(entryOf));
  }

  all(key: string): string[] {
    const wanted = canonical(key);
    return this.entries.filter(([name]) => name === wanted).map(([, value]) => value);
  }

  get(key: string): string | undefined {
    return this.all(key).at(-1);
  }

  flag(key: string): boolean | undefined {
    const value = this.get(key);
    return value === undefined ? undefined : !/^(false|no|off|0|)$/i.test(value);
  }

  /** The `origin` of `remote.origin.url`, once for each entry of the section. */
  subsections(section: string): string[] {
    return this.entries
      .filter(([key]) => key.startsWith(`${section}.`) && key.lastIndexOf('.') > section.length)
      .map(([key]) => key.slice(section.length + 1, key.lastIndexOf('.')));
  }

  with(entries: readonly ConfigEntry[]): Config {
    return new Config([...this.entries, ...entries.map(([key, value]) => [canonical(key), value] as const)]);
  }

  without(key: string): Config {
    const unwanted = canonical(key);
    return new Config(this.entries.filter(([name]) => name !== unwanted));
  }
}
