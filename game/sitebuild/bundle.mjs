// Bundles the scripts and the styles: node bundle.mjs STATIC_FOLDER APP_FOLDER STYLES_FOLDER SHEET…
import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { build } from "esbuild";

const [source, outdir, stylesFolder, ...archivesSheets] = process.argv.slice(2);
const entries = ["loader.js", "runtime.js", "unpacker.js", "snapshot-maker.js", "sw.js", "style.css", "table.css", "print.css", "puzzle-poster.js", "puzzle-poster.css"];

// `@import "../*/FILE"` takes FILE from every package that has one, in the order of their names.
const everyPackage = {
  name: "every-package",
  setup(bundler) {
    const namespace = "every-package";
    const packages = join(source, "..");
    bundler.onResolve({ filter: /^\.\.\/\*\// }, ({ path }) => ({ path: path.split("*/")[1], namespace }));
    bundler.onLoad({ filter: /./, namespace }, ({ path }) => {
      const files = readdirSync(packages).sort().map((name) => `./${name}/${path}`);
      const found = files.filter((file) => existsSync(join(packages, file)));
      return { contents: found.map((file) => `@import "${file}";`).join(""), loader: "css", resolveDir: packages };
    });
  },
};

await build({
  entryPoints: entries.map((name) => join(source, name)),
  outdir,
  bundle: true,
  minify: true,
  // Old enough for a browser that can't play to be told so.
  target: "es2017",
  supported: { "dynamic-import": true },
  define: { "process.env.NODE_ENV": '"production"' },
  loader: { ".woff2": "file", ".box.svg": "file", ".svg": "dataurl" },
  assetNames: "[name]",
  plugins: [everyPackage],
  logLevel: "warning",
});

await build({
  entryPoints: archivesSheets,
  outdir: stylesFolder,
  bundle: true,
  minify: true,
  target: "es2017",
  loader: { ".svg": "dataurl" },
  logLevel: "warning",
});

// The pad runs on browsers that are too old for Python.
await build({
  entryPoints: [join(source, "pad.js"), join(source, "pad.css")],
  outdir,
  bundle: true,
  minify: true,
  target: ["chrome88", "firefox90", "safari15"],
  external: ["*.woff2"],
  loader: { ".svg": "dataurl" },
  logLevel: "warning",
});

// We use none of PyScript's plugins, workers or file readers, and its Python is compiled with the standard library.
const leanPyScript = {
  name: "lean-pyscript",
  setup(bundler) {
    const filter = /@pyscript.core.src.(plugins[^-]|stdlib.pyscript)|polyscript.esm.(3rd-party.(toml|zip)|worker.xworker)/;
    bundler.onLoad({ filter }, () => ({ contents: "export default {}" }));
    // Its cache of packages would stop the start wherever IndexedDB is blocked or damaged.
    bundler.onLoad({ filter: /@webreflection.idb-map/ }, () => ({ contents: "export default class { sync() {} close() {} }" }));
  },
};

// Modules of their own, which only a browser that can play ever asks for.
await build({
  entryPoints: ["pyscript.js", "relay.js", "scanner.js"].map((name) => join(source, name)),
  plugins: [leanPyScript],
  outdir,
  bundle: true,
  minify: true,
  format: "esm",
  target: ["chrome113", "firefox121", "safari16.4"],
  logLevel: "warning",
});
