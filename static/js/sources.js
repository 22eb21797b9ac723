// Where the app's files come from: a web server, or this very page in the one-file edition.

import { BadDownload } from "./downloads.js";
import { whenParsed } from "./loading.js";

const absolute = (path) => new URL(path, location.href).href;

export function server(assets) {
  return {
    remedy: "Check the network, then try again.",
    open: (name) => fetch(absolute(assets[name].url)),
    load: (name) =>
      import(absolute(assets[name].url)).catch((cause) => {
        const isLost = cause instanceof TypeError || cause instanceof SyntaxError;
        throw isLost ? new BadDownload(name, { cause }) : cause;
      }),
    licences: () => "licences.txt",
  };
}

export function thisPage(assets) {
  const { nonce } = document.currentScript;

  async function open(name, type = "application/wasm") {
    const packed = await whenParsed(() => document.getElementById(`file:${name}`).textContent);
    const { body } = await fetch(`data:;base64,${packed}`);
    const headers = { "Content-Type": type };
    return new Response(body.pipeThrough(new DecompressionStream("gzip")), { headers });
  }

  async function blobUrl(name, type) {
    try {
      return URL.createObjectURL(await (await open(name, type)).blob());
    } catch (cause) {
      throw new BadDownload(name, { cause });
    }
  }

  // PyScript imports the interpreter by its address, so an import map gives that address a blob.
  async function mapModules() {
    const imports = {};
    for (const name of Object.keys(assets).filter((each) => each.endsWith(".js"))) {
      imports[absolute(assets[name].url)] = await blobUrl(name, "text/javascript");
    }
    const textContent = JSON.stringify({ imports });
    const script = document.createElement("script");
    document.head.append(Object.assign(script, { type: "importmap", nonce, textContent }));
  }

  let mapped;
  let licences;
  return {
    remedy: "This copy of the file is damaged. Copy or download it again.",
    open,
    async load(name) {
      mapped ??= mapModules();
      await mapped;
      return import(absolute(assets[name].url));
    },
    licences() {
      licences ??= URL.createObjectURL(new Blob([document.getElementById("licences").value]));
      return licences;
    },
  };
}
