/**
 * Reads and shows the due date of an assignment. It is stored as text with its offset from UTC, such as
 * 2027-01-15T23:59-05:00, so that it is the same moment for every student and teacher.
 */
import { InputError } from "../../core/errors.ts";

const WRITTEN_TIME = /^(\d{4}-\d\d-\d\d)(?:[T ]+(\d\d?):(\d\d)(:\d\d)?(?:\.\d+)?)? *(Z|UTC|[+-]\d\d:?\d\d)?$/;
const MS_PER_MINUTE = 60_000;

interface WrittenTime {
  /** The date and the time on the clock, such as 2027-01-15T23:59. */
  readonly clock: string;
  /** The offset from UTC, as "Z" or "-05:00". It is undefined if the text gave none. */
  readonly offset: string | undefined;
}

/** A due date as a teacher types it. With no time it is 23:59, and with no offset it is in this device's time zone. */
export function readTypedDue(text: string): string {
  const { clock, offset } = readWrittenTime(text);
  return clock + (offset ?? localOffsetAt(clock));
}

/** A due date in a file or a link. It needs its offset, because the reader may be in another time zone. */
export function readStoredDue(text: string): string {
  const { clock, offset } = readWrittenTime(text);
  if (offset !== undefined) return clock + offset;
  throw new InputError("bad-due", `The due date "${text}" needs its offset from UTC, as in ${clock}-05:00.`);
}

/** The date and time on this device's clock, in the form that a `datetime-local` field takes. */
export function localClockOf(due: string): string {
  const moment = new Date(due);
  const shifted = new Date(moment.getTime() - moment.getTimezoneOffset() * MS_PER_MINUTE);
  return shifted.toISOString().slice(0, "2027-01-15T23:59".length);
}

/** The due date in words, in this device's time zone, which it names. */
export function describeDue(due: string): string {
  return new Date(due).toLocaleString("en-GB", {
    weekday: "long",
    day: "numeric",
    month: "long",
    year: "numeric",
    hour: "2-digit",
    minute: "2-digit",
    timeZoneName: "short",
  });
}

function readWrittenTime(text: string): WrittenTime {
  const match = WRITTEN_TIME.exec(text.trim().toUpperCase());
  if (!match) {
    const example = 'Write the year first, as in 2027-01-15 or "2027-01-15 17:00"';
    throw new InputError("bad-due", `The due date "${text.slice(0, 60)}" cannot be read. ${example}.`);
  }
  const [, day, hour = "23", minute = "59", seconds = ":00", zone] = match;
  const clock = `${day}T${hour.padStart(2, "0")}:${minute}${seconds === ":00" ? "" : seconds}`;
  const offset = zone?.replace("UTC", "Z").replace(/(\d\d)(\d\d)$/, "$1:$2");

  // Date takes 30 February as 2 March, so a day exists only if it comes back unchanged.
  const isReadable = !Number.isNaN(Date.parse(clock + (offset ?? "Z")));
  if (!isReadable || !new Date(`${clock}Z`).toISOString().startsWith(day)) {
    throw new InputError("bad-due", `The due date "${text}" is a day or a time that does not exist.`);
  }
  return { clock, offset };
}

function localOffsetAt(clock: string): string {
  const minutesEast = -Math.round(new Date(clock).getTimezoneOffset());
  const totalMinutes = Math.abs(minutesEast);
  const hours = String(Math.floor(totalMinutes / 60)).padStart(2, "0");
  const minutes = String(totalMinutes % 60).padStart(2, "0");
  return `${minutesEast < 0 ? "-" : "+"}${hours}:${minutes}`;
}
