const IMPORT = /^var (import_\w+) = (require\("node:(\w+)"\));\n/gm;

/**
 * esbuild gives each file a `require` of its own for each of Node's modules, hundreds in all, and each takes time.
 * Here one serves the whole bundle, and `(0, import_node_path72.join)(a, b)` reads `node_path.join(a, b)`.
 */
export function withSharedImports(code: string): string {
  const shared = new Map<string, string>();
  const declarations = new Set<string>();
  const rest = code.replace(IMPORT, (_, own: string, call: string, module: string) => {
    shared.set(own, `node_${module}`);
    declarations.add(`var node_${module} = ${call};\n`);
    return '';
  });
  return rest
    .replace(/\(0, (import_\w+)(\.\w+)\)/g, (whole, own: string, member: string) =>
      shared.has(own) ? own + member : whole,
    )
    .replace(/\bimport_\w+/g, (own) => shared.get(own) ?? own)
    .replace(/^"use strict";\n/, `$&${[...declarations].join('')}`);
}
