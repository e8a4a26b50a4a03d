import { proxy } from "comlink";
import type { ListName } from "../platform/build";
import { type CallOptions, runIn } from "./client";
import type { Args, Exact, Operation, Result } from "./operations";
import { Session } from "./session";

/** Well short of the silence after which a session counts as crashed. */
const MOST_SECONDS_A_SLICE = 30;
/** A worker shares its tab's memory, and a phone closes a tab that takes much more than this. */
const MOST_BYTES = 512 * 2 ** 20;

/** A second Python, for code that a person wrote. Whatever happens to it, the page's own Python goes on. */
export class OwnWorker {
  alive = true;
  #session = new Session({ onLoading() {}, onEnd: () => (this.alive = false) });
  #ready: Promise<Session>;

  constructor(list: ListName, onPrint: (text: string) => void) {
    const print = proxy((text: string) => void (this.alive && onPrint(text)));
    this.#session.prefetch({ list });
    this.#ready = this.#session
      .ask((python) => python.supervise({ seconds: MOST_SECONDS_A_SLICE, bytes: MOST_BYTES }, print))
      .then(() => this.#session);
    this.#ready.catch(() => {}); // a call will report it
  }

  call<Op extends Operation, Given extends Args<Op>>(
    operation: Op,
    args: Exact<Given, Op>,
    options: CallOptions<Result<Op>>,
  ): Promise<Result<Op>> {
    return runIn(this.#ready, operation, args, options);
  }

  close(): void {
    this.#session.close();
  }
}
