// What this browser keeps, shared among its tabs. Each fact has a key of its own, so that no tab overwrites another's.

const PREFIX = "ledger ";

export class Memory {
  #facts = new Map();

  /** `onChange` is called when another tab has written. */
  constructor(onChange) {
    this.reload();
    addEventListener("storage", ({ key }) => key?.startsWith(PREFIX) && (this.#load(key), onChange()));
  }

  /** A tab that was asleep has missed the others' writes. */
  reload() {
    attempt(() => Object.keys(localStorage).filter((key) => key.startsWith(PREFIX)).forEach((key) => this.#load(key)));
  }

  get = (key) => this.#facts.get(key);
  under = (beginning) => [...this.#facts].filter(([key]) => key.startsWith(`${beginning} `)).map(([, value]) => value);

  /** Returns whether it will outlast this page. Storage may be blocked, or full. */
  set(key, value) {
    this.#facts.set(key, value);
    return attempt(() => localStorage.setItem(PREFIX + key, JSON.stringify(value)));
  }

  delete(key) {
    this.#facts.delete(key);
    attempt(() => localStorage.removeItem(PREFIX + key));
  }

  #load(stored) {
    const [key, text] = [stored.slice(PREFIX.length), localStorage.getItem(stored)];
    if (text) attempt(() => this.#facts.set(key, JSON.parse(text)));
    else this.#facts.delete(key);
  }
}

function attempt(work) {
  try {
    return work(), true;
  } catch {
    return false;
  }
}
