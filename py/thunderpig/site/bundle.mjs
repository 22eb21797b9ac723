// Bundles the page's JavaScript and CSS: node bundle.mjs OUTPUT_FOLDER, from the project's root.

import { build } from "esbuild";

const common = {
  bundle: true,
  minify: true,
  logLevel: "error",
  outdir: process.argv[2],
  target: ["chrome112", "firefox115", "safari16.4"],
};

// The parts of PyScript that pyscript.toml switches off, or that only `packages` would need.
const UNUSED = /\.\/(codemirror|deprecations|donkey|py-|pyodide_graph|toml|zip)[^/]*\.js$/;
const leaveOutUnused = {
  name: "leave-out-unused",
  setup(bundler) {
    bundler.onResolve({ filter: UNUSED }, ({ path }) => ({ path, namespace: "unused" }));
    bundler.onLoad({ filter: /./, namespace: "unused" }, () => ({ contents: "" }));
  },
};

await Promise.all([
  // Old syntax, so that a browser which is too old can still be told so.
  build({
    ...common,
    entryPoints: ["static/js/boot.js"],
    target: ["es2017"],
    supported: { "dynamic-import": true },
  }),
  build({
    ...common,
    entryPoints: ["static/css/style.css"],
    loader: { ".woff2": "file" },
    assetNames: "[name]-[hash]",
    publicPath: "assets",
  }),
  build({
    ...common,
    entryPoints: ["static/js/interpreter.js"],
    format: "esm",
    external: ["node:*", "ws"],
    define: {
      fetch: "thunderpig.feed.fetch",
      "WebAssembly.instantiateStreaming": "thunderpig.feed.instantiate",
    },
  }),
  build({
    ...common,
    entryPoints: ["static/js/pyscript.js"],
    format: "esm",
    inject: ["static/js/no-database.js"],
    plugins: [leaveOutUnused],
  }),
]);
