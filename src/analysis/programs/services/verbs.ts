// The words by which tools, and MCP servers, name what they do and what they do it to.

export const DELETING_VERB =
  /^(?:delete|deletion|destroy|purge|drop|rm|remove|del|rb|terminate|wipe|erase|prune|forget|truncate|clear|empty|expire|teardown|deprovision|undeploy|deregister)$/;

/** What holds data or serves users, whichever tool manages it. */
export const RESOURCE =
  /^(?:database|db|keyspace|table|collection|dataset|bucket|volume|cluster|instance|server|droplet|stack|index|indexe|indice|queue|topic|stream|secret|vault|snapshot|backup|project|app|site|repo|repository|repositorie|namespace|zone|domain|deployment|environment|service|organization|tenant|subvolume|keychain|worker|release|issue|dashboard|claim)s?$/;

/** How ORMs and migration tools say that they empty a database, with the words separated by spaces. */
export const RESETS_DATABASE =
  /(?:^| )(?:(?:db|database|migrate|migrations?|schema) (?:fresh|refresh|reset|wipe|nuke)|downgrade base)$/;

/** The words in `delete-db-instance`, `pg:reset` or `deleteBucket`. */
export const partsOf = (name: string): string[] =>
  name
    .replace(/(?<=[a-z])(?=[A-Z])/g, '-')
    .toLowerCase()
    .split(/[-_: ]+/);
