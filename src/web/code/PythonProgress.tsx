/** The progress bar that the pages with a code editor show while the browser downloads Python. */

import type { JSX } from "preact";
import { PYTHON_VERSION } from "../../guests/code.ts";
import { fetchPython, PYTHON_BYTES, pythonBytes } from "../guests/python-files.ts";
import { useLoaded } from "../ui/useLoaded.ts";

/** Fetches Python as soon as it is shown, and says how far that has got. */
export function PythonProgress(): JSX.Element | null {
  const { error } = useLoaded(fetchPython, []);
  // The count of bytes received is null whenever no download is under way.
  if (pythonBytes.value === null) {
    return error ? <p class="dim">Python needs a connection the first time. It is tried again when you run.</p> : null;
  }
  return (
    <label class="code-progress">
      Fetching Python {PYTHON_VERSION}, this once <progress max={PYTHON_BYTES} value={pythonBytes.value} />
    </label>
  );
}
