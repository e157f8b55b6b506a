// The whole page while a lesson, or the list of lessons, is open.

import type { ComponentType } from "preact";
import { useEffect } from "preact/hooks";
import { lesson } from "../state";
import { Compression } from "./Compression";
import { LESSONS, type LessonId } from "./catalogue";
import { Experiments } from "./Experiments";
import { Contents } from "./frame/Contents";
import { Greedy } from "./Greedy";
import { Guessing } from "./Guessing";
import { Pruning } from "./Pruning";
import { Search } from "./Search";
import { Split } from "./Split";
import { Unknowns } from "./Unknowns";
import { Weighting } from "./Weighting";
import "./frame/frame.css";
import "./pictures/pictures.css";

const PAGES: Record<LessonId, ComponentType> = {
  split: Split,
  pruning: Pruning,
  unknowns: Unknowns,
  compression: Compression,
  greedy: Greedy,
  search: Search,
  weighting: Weighting,
  experiments: Experiments,
  guessing: Guessing,
};

export default function Lessons() {
  const open = LESSONS.find(({ id }) => id === lesson.value);
  const Page = open && PAGES[open.id];
  useEffect(() => {
    document.title = `${open?.title ?? "Lessons"} · Shortleaf`;
    scrollTo(0, 0);
  }, [open]);
  return <div class="lessons">{Page ? <Page /> : <Contents />}</div>;
}
