import { InputError } from "../core/errors.ts";

/** Where `ghostlight serve` puts the app unless told otherwise. Browsers store by port, so it stays the same. */
export const USUAL_PORT = 4680;

/** A link to a route of the app that is served at an address. */
export function linkInApp(route: string, app = `http://localhost:${USUAL_PORT}/`): string {
  if (!/^https?:\/\/[^\s#]+(#.*)?$/i.test(app)) {
    throw new InputError("bad-address", "The app's address must start with http:// or https://, and have no spaces.");
  }
  return `${app.split("#")[0]}#/${route}`;
}
