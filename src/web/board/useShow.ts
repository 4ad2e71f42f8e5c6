import { useLayoutEffect, useMemo } from "preact/hooks";
import type { Session } from "../session/Session.ts";
import { Show } from "./Show.ts";

export function useShow(session: Session): Show {
  const show = useMemo(() => new Show(session), [session]);
  useLayoutEffect(() => show.follow(), [show]);
  return show;
}
