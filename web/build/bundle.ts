// Bundles the scripts and the styles.

import { readFileSync, readdirSync } from "node:fs";
import { basename, join } from "node:path";

import { type BuildOptions, type Plugin, build } from "esbuild";

import { type Files, inProject } from "./paths.ts";

const COMMON = {
  absWorkingDir: inProject("web"),
  bundle: true,
  charset: "utf8",
  legalComments: "none",
  minify: true,
  target: ["es2023", "safari16.4"],
  write: false,
} satisfies BuildOptions;

/** The replay's scripts share one scope, and only define things until `enliven` is called. */
const player: Plugin = {
  name: "player",
  setup(hooks) {
    hooks.onResolve({ filter: /^gridwalk:player$/ }, ({ path }) => ({ path, namespace: "player" }));
    hooks.onLoad({ filter: /./, namespace: "player" }, () => {
      const folder = inProject("crates/render/assets/script");
      const scripts = readdirSync(folder).map((it) => readFileSync(join(folder, it), "utf8"));
      return { contents: `${scripts.join("\n")}\nexport { copyText, enliven };` };
    });
  },
};

const examples: Plugin = {
  name: "examples",
  setup(hooks) {
    hooks.onLoad({ filter: /examples[\\/].*\.cjs$/ }, ({ path }) => ({
      contents: readFileSync(path),
      loader: "text",
    }));
  },
};

/** Also gives the folders of the packages that went in. */
export async function bundleSite(
  python: typeof PYTHON,
): Promise<{ files: Files; packages: string[] }> {
  const { outputFiles, metafile } = await build({
    ...COMMON,
    define: { PYTHON: JSON.stringify(python) },
    entryPoints: {
      page: "src/page/main.ts",
      judge: "src/judge/worker.ts",
      python: "src/sandbox/python/worker.ts",
      javascript: "src/sandbox/node/worker.ts",
      style: "src/style/index.css",
      icon: "src/icon.svg",
    },
    format: "esm",
    loader: { ".py": "text", ".svg": "copy" },
    metafile: true,
    outdir: "dist",
    plugins: [player, examples],
  });
  const folders = Object.keys(metafile.inputs).flatMap(
    (it) => /^(node_modules\/(@[^/]+\/)?[^/]+\/)+/.exec(it)?.[0] ?? [],
  );
  return {
    files: new Map(outputFiles.map(({ path, contents }) => [basename(path), contents])),
    packages: [...new Set(folders)].map((it) => inProject(`web/${it}`)),
  };
}

export async function bundleServiceWorker(stores: object): Promise<string> {
  const define = { STORES: JSON.stringify(stores) };
  const { outputFiles } = await build({
    ...COMMON,
    define,
    entryPoints: ["src/offline/worker.ts"],
  });
  return outputFiles[0].text;
}
