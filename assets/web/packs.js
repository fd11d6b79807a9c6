// The player's packs, for `src/platform/pack/page_shelf.rs`. They are in IndexedDB, one record each,
// so they take none of the saves' room and two tabs cannot write over each other's.

/** @typedef {{ name: string, stamp: number, bytes: Uint8Array }} KeptPack */

const SHELF = "pocket-arcade packs";
/** A pack is refused unless the site may still store this much beside it. */
const SPARE_BYTES = 4 << 20;
/** Safari has been known never to open a database. The game starts without it. */
const SHELF_PATIENCE_MS = 5_000;
const otherTabs = channelToOtherTabs();

/** @type {KeptPack[]} */
let keptPacks = [];

/** Firefox refuses one where storage is blocked. */
function channelToOtherTabs() {
  try {
    return new BroadcastChannel(SHELF);
  } catch {
    return null;
  }
}

/**
 * Gives the request's result once it is on the disk.
 * @template T @param {IDBTransactionMode} mode @param {(store: IDBObjectStore) => IDBRequest<T>} act
 * @returns {Promise<T>}
 */
async function inShelf(mode, act) {
  /** @type {IDBDatabase} */
  const database = await new Promise((give, fail) => {
    const opening = indexedDB.open(SHELF);
    opening.onupgradeneeded = () => opening.result.createObjectStore(SHELF);
    opening.onsuccess = () => give(opening.result);
    opening.onerror = fail;
  });
  try {
    const transaction = database.transaction(SHELF, mode);
    const request = act(transaction.objectStore(SHELF));
    return await new Promise((give, fail) => {
      transaction.oncomplete = () => give(request.result);
      transaction.onabort = fail;
    });
  } finally {
    database.close();
  }
}

/** Where storage is blocked, there are none. */
async function readShelf() {
  keptPacks = await inShelf("readonly", (store) => store.getAll()).catch(() => keptPacks);
}

async function followShelf() {
  await readShelf();
  tellGame({ type: "packs_changed" });
}

const openShelf = () =>
  Promise.race([followShelf(), new Promise((late) => setTimeout(late, SHELF_PATIENCE_MS))]);

/** @param {string} type @param {string} name @param {Promise<unknown>} change */
async function reportChange(type, name, change) {
  const done = await change.then(
    () => true,
    () => false,
  );
  await readShelf();
  tellGame({ type, name, done });
  otherTabs?.postMessage(null);
}

/** @param {string} name @param {Uint8Array} bytes */
async function storePack(name, bytes) {
  const { usage = 0, quota = Infinity } = (await navigator.storage?.estimate?.()) ?? {};
  if (usage + bytes.length + SPARE_BYTES > quota) throw new Error("full");
  const [stamp] = crypto.getRandomValues(new Uint32Array(1));
  await inShelf("readwrite", (store) => store.put({ name, stamp, bytes }, name.toLowerCase()));
  navigator.storage?.persist?.().catch(() => {});
}

/** @type {Record<string, (name: string, bytes: Uint8Array) => string | Uint8Array | void>} */
const PACK_SERVICES = {
  listPacks: () => keptPacks.map(({ name, stamp }) => `${name}\t${stamp}`).join("\n"),
  readPack: (name) => keptPacks.find((pack) => pack.name === name)?.bytes,
  keepPack: (name, bytes) => void reportChange("pack_kept", name, storePack(name, bytes.slice())),
  removePack(name) {
    const removal = inShelf("readwrite", (store) => store.delete(name.toLowerCase()));
    void reportChange("pack_removed", name, removal);
  },
};

otherTabs?.addEventListener("message", () => void followShelf());
addEventListener("pageshow", ({ persisted }) => persisted && void followShelf());
