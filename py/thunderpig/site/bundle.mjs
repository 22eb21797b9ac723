// Bundles the page's JavaScript, CSS and icons: node bundle.mjs OUTPUT_FOLDER, from the project's root.

import { readFileSync, writeFileSync } from "node:fs";
import { initWasm, Resvg } from "@resvg/resvg-wasm";
import { build } from "esbuild";

const oldest = JSON.parse(readFileSync("static/oldest-browsers.json", "utf8"));
const common = {
  bundle: true,
  minify: true,
  logLevel: "error",
  outdir: process.argv[2],
  target: Object.entries(oldest).map(([browser, version]) => browser + version),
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

async function drawIcons() {
  await initWasm(readFileSync("node_modules/@resvg/resvg-wasm/index_bg.wasm"));
  // A launcher may crop an icon to a circle, so the pig gets a margin.
  const svg = readFileSync("static/icon.svg", "utf8").replace("0 0 64 64", "-14 -14 92 92");
  for (const value of [192, 512]) {
    const icon = new Resvg(svg, { background: "#f7efdf", fitTo: { mode: "width", value } });
    writeFileSync(`${common.outdir}/icon-${value}.png`, icon.render().asPng());
  }
}

await Promise.all([
  drawIcons(),
  build({ ...common, entryPoints: ["static/js/editor.js"], format: "esm" }),
  build({ ...common, entryPoints: ["static/js/scanner.js"], format: "esm" }),
  build({ ...common, entryPoints: ["static/js/qr-reader.js"] }),
  build({ ...common, entryPoints: ["static/js/service-worker.js"] }),
  build({ ...common, entryPoints: { playouts: "py/thunderpig/playouts/js/worker.mjs" } }),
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
