// The sheet being edited. It is kept in the browser, so that a reload loses nothing.

const KEY = "worksheets-draft";
const SEED_CHARACTERS = "23456789abcdefghjkmnpqrstuvwxyz";

export const draft = { name: "", config: null, record: null };
// The class list is the most work to enter, so it outlasts a draft that has none, such as an opened record.
export const kept = { roster: undefined };

export function newSeed() {
  return [...crypto.getRandomValues(new Uint8Array(6))].map((n) => SEED_CHARACTERS[n % SEED_CHARACTERS.length]).join("");
}

// A record can be larger than localStorage allows.
function withRecords(use) {
  return new Promise((resolve) => {
    const opening = indexedDB.open(KEY);
    opening.onupgradeneeded = () => opening.result.createObjectStore("records");
    opening.onerror = () => resolve(null);
    opening.onsuccess = () => {
      const transaction = opening.result.transaction("records", "readwrite");
      const request = use(transaction.objectStore("records"));
      transaction.oncomplete = () => resolve(request.result);
      transaction.onabort = () => resolve(null);
    };
  });
}

export function save() {
  try {
    localStorage.setItem(KEY, JSON.stringify({ name: draft.name, config: draft.config, isRecord: draft.record !== null, roster: kept.roster }));
  } catch {
    // Storage is switched off or full. The page still works until it is closed.
  }
}

export async function begin(name, config, record = null) {
  Object.assign(draft, { name, config: structuredClone(config), record });
  if (record === null) draft.config.seed ??= newSeed();
  await withRecords((records) => records.put(record, "current"));
  save();
}

export async function restore() {
  try {
    const { name, config, isRecord, roster } = JSON.parse(localStorage.getItem(KEY));
    kept.roster = roster;
    const record = isRecord ? await withRecords((records) => records.get("current")) : null;
    if (!isRecord || record) Object.assign(draft, { name, config, record });
  } catch {
    // Nothing was saved.
  }
}
