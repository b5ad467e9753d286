import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import { brotliCompress, gzipSync } from "node:zlib";
import type { Plugin } from "vite";

const COMPRESSIBLE = /\.(css|html|js|json|svg|txt|wasm|webmanifest)$/;

/** Writes `.br` and `.gz` beside each file, last of all, so that the server compresses nothing. */
export function compress(): Plugin {
  let site = "";
  return {
    name: "surefoot-compress",
    enforce: "post",
    configResolved(config) {
      site = config.build.outDir;
    },
    closeBundle: {
      order: "post",
      sequential: true,
      async handler() {
        const names = readdirSync(site, { recursive: true, encoding: "utf8" });
        const paths = names.filter((name) => COMPRESSIBLE.test(name)).map((n) => join(site, n));
        await Promise.all(
          paths.map(async (path) => {
            const bytes = readFileSync(path);
            writeFileSync(`${path}.gz`, gzipSync(bytes, { level: 9 }));
            writeFileSync(`${path}.br`, await promisify(brotliCompress)(bytes));
          }),
        );
      },
    },
  };
}
