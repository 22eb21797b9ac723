// "Download as one file". With the server gone, it is put together from the copy kept for offline use.

const PATIENCE = 4000;
const GAP = /@@(assets\/[\w.-]+)@@/; // as site/page.py leaves them in the frame

function tellPython(name) {
  dispatchEvent(new CustomEvent("thunderpig:action", { detail: { name, value: "" } }));
}

async function fetched(address, options) {
  const response = await fetch(address, options);
  if (!response.ok) throw new Error(`${address}: ${response.status}`);
  return response;
}

async function onTheServer(address) {
  const options = { cache: "no-store", signal: AbortSignal.timeout(PATIENCE) };
  await (await fetched(address, options)).body.cancel();
  return address;
}

async function packed(address) {
  const gzipped = (await fetched(address)).body.pipeThrough(new CompressionStream("gzip"));
  const reader = new FileReader();
  reader.readAsDataURL(await new Response(gzipped).blob());
  await new Promise((onloadend) => Object.assign(reader, { onloadend }));
  return reader.result.slice(reader.result.indexOf(",") + 1);
}

async function putTogether() {
  const frame = await (await fetched("one-file-frame.txt")).text();
  tellPython("making-one-file");
  const parts = await Promise.all(frame.split(GAP).map((part, n) => (n % 2 ? packed(part) : part)));
  const address = URL.createObjectURL(new Blob(parts, { type: "text/html" }));
  setTimeout(() => URL.revokeObjectURL(address), 60_000);
  tellPython("made-one-file");
  return address;
}

addEventListener("click", async (event) => {
  const link = event.target.closest("#one-file");
  if (!link) return;
  event.preventDefault();
  if (event.detail > 1) return;
  try {
    const href = await onTheServer(link.href).catch(putTogether);
    Object.assign(document.createElement("a"), { href, download: "thunderpig.html" }).click();
  } catch {
    tellPython("no-one-file");
  }
});
