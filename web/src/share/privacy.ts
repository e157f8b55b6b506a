// Decides what may stand in the address bar, where it can be copied and shared.

import { BLANK, type Link } from "./link";

/**
 * Leaves out the user's stored files and all that comes from them, column names included. Once
 * they have chosen to embed a table, it is no longer "stored" and so stays in.
 */
export function publicPart(link: Link): Link {
  const extras = (ofLesson: boolean) =>
    Object.fromEntries(
      Object.entries(link.extras).filter(([name]) => name.startsWith("lesson.") === ofLesson),
    );
  if (link.lesson !== null) return { ...BLANK, lesson: link.lesson, extras: extras(true) };

  const test = link.test?.kind === "stored" ? null : link.test;
  const { check, ...others } = link.choices;
  const choices = check === "test" && link.test && !test ? others : link.choices;
  const hasTable = link.example !== null || (link.files && link.files.kind !== "stored");
  return hasTable ? { ...link, test, choices, extras: extras(false) } : { ...BLANK, choices };
}
