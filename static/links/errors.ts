const MESSAGES = {
  foreign: "That is not a puzzle link or a puzzle code.",
  cut: "This link is incomplete. It was probably cut short on its way to you, so ask for it again.",
  altered: "This link was changed on its way to you, so it cannot be opened. Ask for it again.",
  oversized: "This is too long to be a puzzle link.",
  newer: "This link was made by a newer version of Abecedary. Reload the page to update it, then try again.",
};

export type Fault = keyof typeof MESSAGES;

/** A link that cannot be made or opened. The message is fit to show. */
export class LinkError extends Error {
  readonly fault: Fault;

  constructor(fault: Fault) {
    super(MESSAGES[fault]);
    this.fault = fault;
  }
}
