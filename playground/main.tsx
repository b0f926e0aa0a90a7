import { render } from "preact";
import { App } from "./app.tsx";
import { openPage } from "./store/opening.ts";
import { Shelf } from "./store/shelf.ts";
import "./styles/index.css";

const shelf = new Shelf();
const opening = await openPage(shelf);
render(<App {...{ shelf, opening }} />, document.getElementById("app") as HTMLElement);
