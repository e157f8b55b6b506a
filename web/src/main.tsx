import "@fontsource-variable/inter/wght.css";
import "./kit/tokens.css";
import "./kit/base.css";
import "./kit/controls.css";
import "./kit/display.css";
import "./shell/shell.css";
import "./shell/workbench.css";
import "./evidence/evidence.css";
import "./welcome/welcome.css";
import { render } from "preact";
import { start } from "./share/start";
import { App } from "./shell/App";

render(<App />, document.getElementById("page") ?? document.body);
void start();
