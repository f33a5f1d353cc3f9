// The line to the table. It comes back by itself, and sends each order again until that is answered.

const NO_SEAT = 4401;
const REASONS = { 4429: "crowded", 4503: "troubled" };
const GZIP = 0x1f;
const PING_MS = 15000;
const PATIENCE_MS = 6000;
const DOUBT_MS = 2000;

export class Line {
  #socket;
  #orders = new Map();
  #failures = 0;
  #timer;
  #status;
  #silence;
  #reading = Promise.resolve();

  /** `greeting()` gives the first message of each connection. `onWaiting` gets the labelled orders that wait for one. */
  constructor(listeners) {
    Object.assign(this, listeners);
    // A phone drops a connection in the background, and says nothing.
    const wake = () => document.hidden || this.#check();
    document.addEventListener("visibilitychange", wake);
    addEventListener("pageshow", (event) => event.persisted && wake());
    addEventListener("online", wake);
    // Or a tap would go into a dead socket, from which it cannot be withdrawn.
    addEventListener("offline", () => this.#socket && this.#drop());
    setInterval(wake, PING_MS);
    this.#connect();
  }

  /** Resolves to the answer. The id is what makes a second sending harmless. */
  order(fields, label) {
    const id = crypto.getRandomValues(new Uint32Array(4)).join("-");
    return new Promise((resolve) => {
      const order = { fields: { type: "do", id, clock: Date.now(), label, ...fields }, resolve, label };
      this.#orders.set(id, order);
      this.#offer([order]);
      setTimeout(() => this.#orders.has(id) && this.#check(), DOUBT_MS);
    });
  }

  /** Only those that have never left this page. Each is answered with nothing. */
  withdraw() {
    for (const [id, { label, isSent, resolve }] of this.#orders) if (label && !isSent) this.#orders.delete(id), resolve({});
    this.#offer([]);
  }

  get #isOpen() {
    return this.#socket?.readyState === WebSocket.OPEN;
  }

  send(fields) {
    if (this.#isOpen) this.#socket.send(JSON.stringify(fields));
  }

  #offer(orders) {
    for (const order of orders) {
      order.isSent ||= this.#isOpen;
      this.send(order.fields);
    }
    this.onWaiting([...this.#orders.values()].filter(({ label }) => label && !this.#isOpen));
  }

  #connect() {
    clearTimeout(this.#timer);
    const socket = new WebSocket(new URL("socket", location.href).href.replace(/^http/, "ws"));
    this.#socket = Object.assign(socket, { binaryType: "arraybuffer" });
    this.#expectWord();
    socket.onopen = () => {
      this.send(this.greeting());
      this.#offer(this.#orders.values());
    };
    socket.onmessage = ({ data }) => {
      this.#heard();
      // Unpacking takes a moment, and messages must not overtake each other.
      this.#reading = this.#reading.then(async () => this.#take(await unpacked(data))).catch(reportError);
    };
    socket.onclose = ({ code }) => this.#drop(code);
  }

  #take(message) {
    if (message.is_welcome) {
      this.#failures = 0;
      this.onState("live");
    }
    if (message.answer) message.answer.after = this.#orders.get(message.answer.id)?.fields.after;
    this.onMessage(message);
    this.#orders.get(message.answer?.id)?.resolve(message.answer);
    if (this.#orders.delete(message.answer?.id)) this.#offer([]);
  }

  #check() {
    if (this.#failures === Infinity) return;
    if (!this.#socket) return this.#connect();
    this.send({ type: "ping" });
    this.#expectWord();
  }

  /** Where plain requests get through and the socket keeps failing, it is the GM's proxy that needs mending. */
  async #explain() {
    const ask = () => fetch("api/do", { method: "POST", signal: AbortSignal.timeout(PATIENCE_MS) }).catch(() => ({}));
    const { status: latest } = this.#failures > 3 ? await ask() : {};
    // Twice running, since the table may only just have come back.
    const status = this.#status === (this.#status = latest) && latest;
    if (this.#failures && this.#failures < Infinity) this.onState({ 401: "no_socket", 403: "foreign" }[status] ?? "offline");
  }

  #expectWord() {
    this.#silence ??= setTimeout(() => this.#drop(), PATIENCE_MS);
  }

  #heard() {
    clearTimeout(this.#silence);
    this.#silence = undefined;
  }

  #drop(code) {
    this.#heard();
    Object.assign(this.#socket, { onopen: null, onmessage: null, onclose: null }).close();
    this.#socket = undefined;
    this.#offer([]);
    if (code === NO_SEAT) {
      this.#failures = Infinity;
      this.#reading.then(() => this.onState("no_seat"));
      return;
    }
    if (REASONS[code]) this.onState(REASONS[code]);
    else if (this.#failures) this.#explain();
    const delay = Math.min(3000, 150 * 2 ** this.#failures++);
    this.#timer = setTimeout(() => this.#connect(), delay * (0.5 + Math.random()));
  }
}

function unpacked(data) {
  if (new Uint8Array(data)[0] !== GZIP) return JSON.parse(new TextDecoder().decode(data));
  return new Response(new Blob([data]).stream().pipeThrough(new DecompressionStream("gzip"))).json();
}
