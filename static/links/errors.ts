import { TranslatedError } from "../messages";

export type Fault = "foreign" | "cut" | "altered" | "oversized" | "newer";

/** A link that cannot be made or opened. The message is fit to show. */
export class LinkError extends TranslatedError {
  readonly fault: Fault;

  constructor(fault: Fault) {
    super(`link.${fault}`);
    this.fault = fault;
  }
}
