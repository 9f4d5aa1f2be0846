// How the page reaches the service: over HTTP, with a line of JSON for each step of progress and then the answer.

/**
 * @param {string} call
 * @param {string} body
 * @param {string} language
 * @param {CallOptions} options
 * @returns {Promise<{reply?: any, mistakes?: Mistake[]}>}
 */
export async function send(call, body, language, { signal, onProgress }) {
  const response = await fetch(`/api/${call}?language=${language}`, { method: "POST", body, signal });
  if (!response.ok || !response.body) throw new Error(response.statusText);
  const reader = response.body.pipeThrough(new TextDecoderStream()).getReader();
  let rest = "";
  for (let read = await reader.read(); !read.done; read = await reader.read()) {
    const lines = read.value.split("\n");
    lines[0] = rest + lines[0];
    rest = lines.pop() ?? "";
    for (const line of lines.map((text) => JSON.parse(text))) {
      if (!("progress" in line)) return line;
      onProgress?.(line.progress);
    }
  }
  throw new Error("the answer broke off");
}

/** @param {string} path within the page's own files */
export function assetAddress(path) {
  return `/static/${path}`;
}
