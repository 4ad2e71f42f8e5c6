/** Makes full URLs to pages of the web app, for the links that the command line and the library give out. */
import { InputError } from "../core/errors.ts";

/** The default port of `ghostlight serve`. A browser keeps saved data by port, so this must stay the same. */
export const DEFAULT_PORT = 4680;

/** Returns the URL of a route, such as "play/hunt", in the app that is served at the URL `app`. */
export function linkInApp(route: string, app = `http://localhost:${DEFAULT_PORT}/`): string {
  if (!/^https?:\/\/[^\s#]+(#.*)?$/i.test(app)) {
    throw new InputError("bad-address", "The app's address must start with http:// or https://, and have no spaces.");
  }
  return `${app.split("#")[0]}#/${route}`;
}
