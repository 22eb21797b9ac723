// A worker that finds the QR codes in each image that it is sent, after ZXing's WebAssembly.

import { prepareZXingModule, readBarcodes } from "zxing-wasm/reader";

const OPTIONS = { formats: ["QRCode"], textMode: "Plain", downscaleFactor: 2 };

self.onmessage = async ({ data: { wasmBinary, image }, ports: [reply] }) => {
  // Both are given, so that the library never looks for its WebAssembly on a CDN.
  if (wasmBinary) return prepareZXingModule({ overrides: { wasmBinary, locateFile: String } });
  const found = await readBarcodes(image, OPTIONS).catch(console.warn);
  reply.postMessage(found?.map(({ text }) => text));
};
