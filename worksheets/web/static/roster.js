// A config's `roster` setting.

/** @param {unknown} roster */
export function namesAFile(roster) {
  return Boolean(roster) && (typeof roster !== "object" || Object.keys(roster ?? {}).some((name) => !["reading", "header"].includes(name)));
}
