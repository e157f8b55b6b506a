import { useEffect } from "preact/hooks";
import { arriving } from "../share/history";
import { lesson, selection, source } from "../state";
import { exampleNamed } from "../state/examples";
import { Welcome } from "../welcome/Welcome";
import { atWelcome, Header } from "./Header";
import { Intake } from "./Intake";
import { Messages } from "./Messages";
import { Slot } from "./Slot";
import { Workbench } from "./Workbench";

const TITLE = document.title;

export function App() {
  const screen = lesson.value !== null ? "lessons" : atWelcome() ? "welcome" : "workbench";
  const name = exampleNamed(source.value?.example)?.title ?? source.value?.files[0]?.name;

  useEffect(() => {
    if (screen !== "lessons")
      document.title = screen === "workbench" ? `${name} · Shortleaf` : TITLE;
  }, [screen, name]);
  useEffect(() => scrollTo(0, 0), [screen]);
  useEffect(() => {
    const clear = (event: KeyboardEvent) => {
      if (event.key === "Escape" && !document.querySelector("dialog[open]")) selection.value = null;
    };
    addEventListener("keydown", clear);
    return () => removeEventListener("keydown", clear);
  }, []);

  return (
    <div class={`app at-${screen}`}>
      <Header />
      <Messages />
      {screen === "lessons" && <Slot name="lessons" />}
      {screen === "welcome" && !arriving.value && <Welcome />}
      {screen === "workbench" && <Workbench />}
      <Intake />
    </div>
  );
}
