import { render } from "preact";
import { App } from "./app.tsx";
import { readAddress } from "./store/use-address.ts";
import "./styles/index.css";

const opening = await readAddress();
render(<App opening={opening} />, document.getElementById("app") as HTMLElement);
