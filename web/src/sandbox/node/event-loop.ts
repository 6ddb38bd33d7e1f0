// Node's event loop, on a clock that skips every wait.

interface Timer {
  due: number;
  interval: number | undefined;
  callback: () => void;
  unref(): Timer;
}

type Callback = (...parameters: unknown[]) => void;

const channel = new MessageChannel();
const post = channel.port2.postMessage.bind(channel.port2);

/** Calls `callback` in a task of its own, and resolves in a later one. */
function inTask(callback: () => void): Promise<void> {
  return new Promise((resolve) => {
    channel.port1.onmessage = () => {
      // An unhandled rejection is reported in a task that is queued after this one has ended.
      channel.port1.onmessage = () => ((channel.port1.onmessage = () => resolve()), post(null));
      post(null);
      callback();
    };
    post(null);
  });
}

export class EventLoop {
  #timers: Timer[] = [];
  #now = 0;

  schedule(callback: () => void, delay = 0, repeats = false): Timer {
    const interval = repeats ? delay : undefined;
    const timer: Timer = { due: this.#now + delay, interval, callback, unref: () => timer };
    this.#add(timer);
    return timer;
  }

  /** Passes each callback to `call`, until nothing is left to do or it `mustStop`. */
  async drain(mustStop: () => boolean, call: (callback: () => void) => void): Promise<void> {
    for (let timer; !mustStop() && (timer = this.#timers.shift());) {
      this.#now = timer.due;
      if (timer.interval !== undefined) {
        timer.due += timer.interval;
        this.#add(timer);
      }
      await inTask(call.bind(null, timer.callback));
    }
  }

  globals(): object {
    const timer =
      (repeats: boolean) =>
      (callback: Callback, delay = 1, ...rest: unknown[]) =>
        this.schedule(() => callback(...rest), Math.max(1, delay || 0), repeats);
    const clear = (timer: Timer) => (this.#timers = this.#timers.filter((it) => it !== timer));
    return {
      setTimeout: timer(false),
      setInterval: timer(true),
      setImmediate: (callback: Callback, ...rest: unknown[]) =>
        this.schedule(() => callback(...rest)),
      clearTimeout: clear,
      clearInterval: clear,
      clearImmediate: clear,
    };
  }

  #add(timer: Timer): void {
    this.#timers.splice(this.#timers.findLastIndex((it) => it.due <= timer.due) + 1, 0, timer);
  }
}
