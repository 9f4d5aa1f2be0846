// Talking to the server, in the browser's language.

export const language = navigator.languages.map((tag) => tag.slice(0, 2)).find((code) => ["en", "ja", "de"].includes(code)) ?? "en";

export class Refused extends Error {
  constructor(mistakes) {
    super("refused");
    this.mistakes = mistakes;
  }
}

export function address(path, query = {}) {
  return `/api/${path}?${new URLSearchParams({ language, ...query })}`;
}

export async function post(path, body, query = {}) {
  const response = await fetch(address(path, query), { method: "POST", body });
  if (response.status === 422) throw new Refused((await response.json()).mistakes);
  if (!response.ok) throw new Error(response.statusText);
  return response;
}

export const catalogue = await (await fetch(address("catalogue"))).json();

export function say(key, values = {}) {
  return catalogue.words[key].replace(/\{(\w+)\}/g, (_, name) => values[name]);
}
