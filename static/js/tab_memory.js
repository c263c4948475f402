/** What this tab remembers from page to page. A browser that forbids storage remembers nothing. */

/** @param {string} name @returns {any} null if there is nothing */
export function kept(name) {
  return withStorage((storage) => JSON.parse(storage.getItem(name) ?? "null"));
}

/** @param {string} name @param {unknown} value null forgets it */
export function keep(name, value) {
  withStorage((storage) =>
    value === null ? storage.removeItem(name) : storage.setItem(name, JSON.stringify(value)),
  );
}

export function forgetAll() {
  withStorage((storage) => storage.clear());
}

/** @param {(storage: Storage) => unknown} use */
function withStorage(use) {
  try {
    return use(sessionStorage);
  } catch {
    return null;
  }
}
