import { batch } from "@preact/signals";
import { Button } from "../kit";
import Share from "../share";
import { lesson, source, view } from "../state";
import { dark, toggleTheme } from "./theme";

/** The welcome screen is a view, so that going there loses no work. */
export const atWelcome = () => lesson.value === null && (!source.value || view.value === "welcome");

function goHome() {
  batch(() => {
    lesson.value = null;
    if (source.value) view.value = "welcome";
  });
}

export function Header() {
  return (
    <header class="header">
      <button type="button" class="brand" onClick={goHome}>
        <svg viewBox="0 0 24 24" aria-hidden="true">
          <path d="M12 4.5c0 7-6.5 4.5-6.5 11M12 4.5c0 7 6.5 4.5 6.5 11" />
          <circle cx="12" cy="4.5" r="2.75" fill="currentColor" />
          <circle cx="5.5" cy="18" r="4" fill="#3d7fd6" />
          <circle cx="18.5" cy="18" r="4" fill="#e8962e" />
        </svg>
        <span>Shortleaf</span>
      </button>
      <nav class="row" aria-label="Site">
        {!atWelcome() && (
          <span class="wide-only">
            <Button kind="quiet" onClick={goHome}>
              Examples
            </Button>
          </span>
        )}
        <Button
          kind="quiet"
          onClick={() => {
            lesson.value = "";
          }}
        >
          Lessons
        </Button>
        <Button
          kind="quiet"
          icon={dark.value ? "sun" : "moon"}
          label={dark.value ? "Use the light theme" : "Use the dark theme"}
          onClick={toggleTheme}
        />
        {!atWelcome() && <Share />}
      </nav>
    </header>
  );
}
