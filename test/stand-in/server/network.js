/**
 * Messages in flight, on a clock of its own. One is delivered in each task of the event loop, so promises settle
 * between two deliveries, and the order depends on nothing but the delays.
 */
export class Network {
  now = 0;
  delivered = 0;
  #queue = [];
  #running = false;
  #nextTask;
  #latency;

  constructor({ nextTask, latency = () => 1 }) {
    this.#nextTask = nextTask;
    this.#latency = latency;
  }

  get idle() {
    return this.#queue.length === 0;
  }

  /** Resolves when whatever is already under way without the network has finished. */
  breath() {
    return new Promise((resolve) => this.#nextTask(resolve));
  }

  after(ticks, deliver) {
    const due = this.now + ticks;
    const message = { due, deliver };
    this.#queue.splice(this.#queue.findLastIndex((other) => other.due <= due) + 1, 0, message);
    this.#wake();
    return message;
  }

  /** Takes what `after` returned. */
  cancel(message) {
    this.#queue = this.#queue.filter((other) => other !== message);
  }

  /** One direction of one connection: a message never overtakes the one before it. */
  line(about, gate) {
    let lastDue = 0;
    return (deliver) => {
      lastDue = Math.max(lastDue, this.now + this.#latency(about));
      this.after(lastDue - this.now, () => gate.pass(deliver));
    };
  }

  /** Drops everything in flight, to end a world whose writing does not end. */
  cut() {
    this.#queue = [];
  }

  #wake() {
    if (this.#running || this.idle) return;
    this.#running = true;
    this.#nextTask(() => {
      const message = this.#queue.shift();
      this.#running = false;
      this.#wake();
      if (!message) return;
      this.now = message.due;
      this.delivered += 1;
      message.deliver();
    });
  }
}

/** Lets tasks through, or holds them back and lets them through later in the same order. */
export class Gate {
  isShut = false;
  #held = [];
  #network;

  constructor(network) {
    this.#network = network;
  }

  pass(task) {
    if (!this.isShut && this.#held.length === 0) return task();
    this.#held.push(task);
  }

  open() {
    this.isShut = false;
    this.#network.after(0, () => {
      if (this.isShut || this.#held.length === 0) return;
      this.open();
      this.#held.shift()();
    });
  }
}
