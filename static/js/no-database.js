// PyScript opens an IndexedDB database for packages, and cannot start where site data is blocked.
// We install no packages, so the bundler gives it this one, which is always empty.

function answer(result) {
  const request = { result };
  queueMicrotask(() => request.onsuccess({ target: request }));
  return request;
}

const store = { getAllKeys: () => answer([]), clear: () => answer() };
const database = { transaction: () => ({ objectStore: () => store }), close() {} };

export const indexedDB = { open: () => answer(database) };
