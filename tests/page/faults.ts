import { type Fault, LinkError } from "../../static/links/errors";

/** Why the action refused a link, or undefined if it did not. Any other error fails the test. */
export function faultOf(action: () => unknown): Fault | undefined {
  try {
    action();
    return undefined;
  } catch (error) {
    if (error instanceof LinkError) return error.fault;
    throw error;
  }
}
