// Reads a server's boards, and posts the runs that the player chooses to, until it has taken them.
// It is not in the built site: `pocket-arcade serve` puts it in the page. `src/app/everyone.rs` is its other end.

const POSTS_KEY = `pocket-arcade-posts ${new URL(".", location.href).pathname}`;
const MOST_POSTS = 90;
const ANSWER_PATIENCE_MS = 30_000;
const FIRST_RETRY_MS = 4_000;
const LONGEST_RETRY_MS = 300_000;
/** No server takes a run this late, so one that has never been answered is given up. */
const GIVE_UP_MS = 4 * 86_400_000;

const link = {
  /** @type {(message: object) => void} */
  tell() {},
  /** The last that was kept, which stands in where storage is blocked or full. @type {Post[]} */
  posts: [],
  isStored: true,
  /** @type {BoardName | null} */
  showing: null,
  isSending: false,
  retryMs: FIRST_RETRY_MS,
  retryTimer: 0,
};

/** @param {BoardName} one @param {BoardName} other */
const isSameBoard = (one, other) =>
  one.game === other.game && one.day === other.day && one.crew === other.crew;

/** Read anew each time, since another tab may have changed them. @returns {Post[]} */
function readPosts() {
  try {
    if (!link.isStored) return link.posts;
    return JSON.parse(localStorage.getItem(POSTS_KEY) ?? "[]").filter(Boolean);
  } catch {
    return link.posts;
  }
}

/** @param {object} [news] */
function tellPosts(news) {
  const posts = readPosts().map((post) => ({ ...post, code: undefined }));
  link.tell({ type: "boards", posts, news });
}

/** @param {(posts: Post[]) => Post[]} change @param {object} [news] */
function changePosts(change, news) {
  link.posts = change(readPosts()).slice(-MOST_POSTS);
  try {
    localStorage.setItem(POSTS_KEY, JSON.stringify(link.posts));
  } catch {
    link.isStored = false;
  }
  tellPosts(news);
}

/** Gives status 0 if nothing answered. @param {string} path @param {RequestInit} [options] */
async function callApi(path, options) {
  try {
    const signal = AbortSignal.timeout(ANSWER_PATIENCE_MS);
    const answer = await fetch(`api/${path}`, { cache: "no-store", signal, ...options });
    // A proxy or a network's sign-in page may answer in the server's place.
    const body = (await answer.json().catch(() => null)) ?? {};
    const waitMs = 1_000 * (Number(answer.headers.get("Retry-After")) || 0);
    return { status: answer.status, body, waitMs };
  } catch {
    return { status: 0, body: {}, waitMs: 0 };
  }
}

/** Fetches a board, and the place of the player's best run on it. @param {BoardName} board */
async function showBoard(board) {
  link.showing = board;
  const own = readPosts().filter((post) => post.id && isSameBoard(post, board));
  const [best] = own.sort((one, other) => (other.score ?? 0) - (one.score ?? 0));
  const crew = board.crew && `?crew=${encodeURIComponent(board.crew)}`;
  const [{ body }, run] = await Promise.all([
    callApi(`boards/${board.game}/${board.day}${crew}`),
    best && callApi(`runs/${best.id}`),
  ]);
  if (run && (run.body.id || run.body.reason === "not_found")) {
    // It may have been removed, or the database begun anew.
    const stands = isSameBoard(run.body, best) && run.body.score === best.score;
    changePosts((posts) =>
      posts.flatMap((post) => (post.id !== best.id ? [post] : stands ? [run.body] : [])),
    );
  }
  if (link.showing === board) link.tell({ type: "boards", board: { ...body, ...board } });
}

/** Gives how long to wait before it is tried again, or `null` if it is settled. @param {Post} post */
async function sendPost(post) {
  const { name, code } = post;
  const options = { method: "POST", body: JSON.stringify({ name, code }) };
  const { status, body, waitMs } = await callApi("runs", options);
  /** @param {Post[]} posts */
  const without = (posts) => posts.filter((other) => other.code !== code);

  // The second is an earlier try's, whose answer was lost.
  const entry = body.id ? body : body.entry;
  if (entry) {
    const others = (/** @type {Post[]} */ posts) =>
      without(posts).filter((it) => it.id !== entry.id);
    changePosts((posts) => [...others(posts), entry], entry);
    if (link.showing && isSameBoard(link.showing, entry)) void showBoard(link.showing);
    return null;
  }
  // A device whose clock is ahead has played a day that will come.
  const isRefused = [400, 409, 422].includes(status) && body.reason && body.reason !== "early";
  const isStale = Date.now() - Date.parse(post.day) > GIVE_UP_MS;
  if (isRefused || isStale || status === 413) {
    changePosts(without, { refused: body.reason ?? (isStale ? "closed" : "too_large") });
    return null;
  }
  changePosts(
    (posts) => posts.map((other) => (other.code === code ? { ...other, waits: true } : other)),
    post.waits ? undefined : { waits: true },
  );
  return waitMs;
}

/** Tries each waiting post once, and those that come meanwhile. */
async function sendPosts() {
  if (link.isSending) return;
  link.isSending = true;
  clearTimeout(link.retryTimer);
  const tried = new Set();
  const untried = () => readPosts().find(({ code }) => code && !tried.has(code));
  const waits = [];
  for (let post = untried(); post; post = untried()) {
    tried.add(post.code);
    const waitMs = await sendPost(post);
    if (waitMs !== null) waits.push(waitMs);
  }
  link.isSending = false;
  if (!waits.length) return void (link.retryMs = FIRST_RETRY_MS);
  // Pages that lost the server together do not all return at once.
  link.retryTimer = setTimeout(sendPosts, Math.max(link.retryMs, ...waits) * (1 + Math.random()));
  link.retryMs = Math.min(2 * link.retryMs, LONGEST_RETRY_MS);
}

/** @param {number} id */
async function fetchReplay(id) {
  const { body } = await callApi(`runs/${id}`);
  link.tell({ type: "boards", replay: body.code ?? "" });
}

window.arcadeBoards = {
  start(tell) {
    link.tell = tell;
    tellPosts();
    addEventListener("storage", ({ key }) => key === POSTS_KEY && tellPosts());
    addEventListener("online", sendPosts);
    void sendPosts();
  },
  ask({ board, post, replay }) {
    if (board) void showBoard(board);
    if (replay) void fetchReplay(replay);
    if (post) changePosts((posts) => [...posts.filter(({ code }) => code !== post.code), post]);
    if (post) void sendPosts();
  },
};
