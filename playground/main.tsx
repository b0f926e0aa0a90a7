import { render } from "preact";
import { App } from "./app.tsx";
import { readLink } from "./state/link.ts";
import "./styles/index.css";

const opening = await readLink(location.hash);
render(<App opening={opening} />, document.getElementById("app") as HTMLElement);
