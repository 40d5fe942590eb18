// Fetches the program and starts it. `.ci/package` fills in the words between two @ signs.

const PROGRAM_BYTES = Number("@PROGRAM_BYTES@");
/**
 * The address and the length of each large file, by its name. The address holds a checksum, so a copy
 * in a cache is never out of date.
 * @type {Record<string, [string, number]>}
 */
const LARGE_FILES = JSON.parse('@LARGE_FILES@');

const bar = /** @type {HTMLProgressElement} */ (document.getElementById("progress"));
/** The files that are on their way, with their length in all and how much of that has come. */
let pending = { count: 0, length: 0, loaded: 0 };

/**
 * Fetches a file, and shows how much of it has come.
 * @param {string} address
 * @param {number} length The file's length, which a server that compresses it does not tell.
 * @returns {Promise<ArrayBuffer>}
 */
async function download(address, length) {
  pending.count += 1;
  pending.length += length;
  bar.hidden = false;
  try {
    const response = await fetch(address);
    if (!response.ok || !response.body) {
      throw new Error(`${address}: ${response.status}`);
    }
    /** @type {TransformStream<Uint8Array, Uint8Array>} */
    const counter = new TransformStream({
      transform(chunk, output) {
        pending.loaded += chunk.length;
        bar.value = pending.loaded / pending.length;
        output.enqueue(chunk);
      },
    });
    return await new Response(response.body.pipeThrough(counter)).arrayBuffer();
  } finally {
    pending.count -= 1;
    if (pending.count === 0) {
      pending = { count: 0, length: 0, loaded: 0 };
      Object.assign(bar, { hidden: true, value: 0 });
    }
  }
}

/**
 * Fetches a font, a skin or a photo that the program has asked for.
 * @param {string} name
 * @returns {Promise<ArrayBuffer>}
 */
async function fetchLargeFile(name) {
  const [address, length] = LARGE_FILES[name];
  const file = await download(address, length);
  // `offline.js` keeps all the others, but most players never need this one.
  if (name === "chinese.ttf" && window.isSecureContext) {
    caches.open("centicade fonts").then((cache) => cache.put(address, new Response(file))).catch(console.warn);
  }
  return file;
}

/** @returns {void} */
function showFailure() {
  document.getElementById("failure")?.removeAttribute("hidden");
}

Object.assign(window, { fetchLargeFile, showFailure });
// A program that runs out of memory stops with no panic.
addEventListener("error", (event) => {
  if (event.error instanceof WebAssembly.RuntimeError) {
    showFailure();
  }
});

try {
  const glue = "./program.js?@BUILD@";
  const [program, bytes] = await Promise.all([import(glue), download("program_bg.wasm?@BUILD@", PROGRAM_BYTES)]);
  await program.default({ module_or_path: bytes });
  Object.assign(window, { centicade: program });
} catch (error) {
  console.error(error);
  // After a panic the button leads to the menu, but here the player's link is still to be opened.
  document.getElementById("failure-link")?.setAttribute("href", location.href);
  document.getElementById("failure-link")?.addEventListener("click", () => location.reload());
  showFailure();
}

// A browser has service workers only for a page that comes by HTTPS, or from this computer.
navigator.serviceWorker?.register("offline.js").catch(console.warn);
