// Fetches the big files side by side, counts their bytes, and notices one that is cut short.

export class BadDownload extends Error {}

// An archive is a gzipped zip. Were it named .gz, some servers would inflate it and some not.
export async function inflated({ body }) {
  const unpacked = new Response(body.pipeThrough(new DecompressionStream("gzip")));
  return new Uint8Array(await unpacked.arrayBuffer());
}

export function startDownloads(assets, open, onProgress) {
  const names = ["python.wasm", "stdlib.bin", "app.bin"];
  const total = names.reduce((sum, name) => sum + assets[name].size, 0);
  let received = 0;

  async function bytesOf(name, response) {
    const bytes = new Uint8Array(assets[name].size);
    const reader = response.body.getReader();
    let filled = 0;
    for (let part = await reader.read(); !part.done; part = await reader.read()) {
      bytes.set(part.value, filled);
      filled += part.value.length;
      received += part.value.length;
      onProgress(received / total);
    }
    if (filled < bytes.length) throw new Error("cut short");
    return bytes;
  }

  async function download(name, use) {
    try {
      const response = await open(name);
      if (!response.ok) throw new Error(`status ${response.status}`);
      return await use(response);
    } catch (cause) {
      throw new BadDownload(name, { cause });
    }
  }

  // Streaming compiles while it downloads, but a server with the wrong MIME type prevents it.
  async function compile(response) {
    const bytes = bytesOf("python.wasm", response.clone());
    const streamed = WebAssembly.compileStreaming(response).catch(() => null);
    const [all, module] = await Promise.all([bytes, streamed]);
    return module ?? WebAssembly.compile(all);
  }

  const archive = (name) =>
    download(name, async (response) => inflated(new Response(await bytesOf(name, response))));
  return {
    python: download("python.wasm", compile),
    stdlib: archive("stdlib.bin"),
    app: archive("app.bin"),
  };
}
