/** What the two elements share: options, generation, refusals, and the frame round a level. */
import {
  html,
  LitElement,
  nothing,
  type PropertyDeclarations,
  type PropertyValues,
  type TemplateResult,
} from "lit";
import { keyed } from "lit/directives/keyed.js";
import type { Language } from "../formats/describe.ts";
import type { Schema } from "../kernel/core/schema.ts";
import { PathloomError } from "../library/board/index.ts";
import { attributesOf, FLAG, optionsOf } from "./attributes.ts";
import { makeInBackground, spellOptions } from "./background.ts";
import type { Request } from "./make.ts";
import type { LevelEvents } from "./types.ts";
import { Viewport } from "./viewport.ts";
import { languageOf, WORDS, type Words } from "./words.ts";

/** All that is said is read out. Only what a player could not see for themselves is shown too. */
interface Message {
  text: string;
  isShown: boolean;
}

export interface Scene {
  name: string;
  /** The frame's height where the page gives the element none, as CSS. */
  height: string;
  content: unknown;
  controls: unknown;
  /** What to announce over a level that is over. */
  ending: string | undefined;
}

const CONFETTI = Array.from({ length: 24 }, (_, piece) => piece);

export abstract class LevelElement<Options, Level, Events extends LevelEvents> extends LitElement {
  static override properties: PropertyDeclarations = {
    options: { attribute: false },
    autoGenerate: { attribute: "auto-generate", converter: FLAG },
    controls: { type: Boolean },
  };

  protected static kind: Request["kind"];
  protected static table: Schema;

  static override get observedAttributes(): string[] {
    // biome-ignore lint/complexity/noThisInStatic: each element has its own attributes.
    return [...super.observedAttributes, "lang", ...attributesOf(this.table)];
  }

  options = {} as Options;
  autoGenerate = true;
  controls = false;
  protected readonly viewport: Viewport = new Viewport(this);
  /** The options at the time of the last level, however that came. Others call for a new one. */
  private answered: string | undefined;
  private making: AbortController | undefined;
  private refusal: PathloomError | undefined;
  private message: Message | undefined;

  abstract showLevel(level: Level): boolean;
  protected abstract scene(): Scene | undefined;

  protected get language(): Language {
    return languageOf(this);
  }

  protected get words(): Words {
    return WORDS[this.language];
  }

  async generate(): Promise<Level | null> {
    const request = this.request();
    const making = new AbortController();
    this.supersede(making);
    const answer = await makeInBackground(request, making.signal);
    if (answer === undefined || making.signal.aborted) return null;
    this.making = undefined;
    if ("refusal" in answer) {
      const { code, message, fields, ...phrase } = answer.refusal;
      this.refuse(new PathloomError(code, message, fields, phrase));
      return null;
    }
    const level = answer.level as Level;
    this.showLevel(level);
    return level;
  }

  override attributeChangedCallback(name: string, old: string | null, text: string | null): void {
    super.attributeChangedCallback(name, old, text);
    this.requestUpdate("options", undefined);
  }

  protected override willUpdate(changed: PropertyValues): void {
    const mayDiffer = changed.has("options") || changed.has("autoGenerate");
    if (mayDiffer && this.autoGenerate && this.request().options !== this.answered)
      void this.generate();
  }

  /** Puts a level on show, in place of any that is being made. `begin` may refuse it. */
  protected open(begin: () => void): boolean {
    this.supersede(undefined);
    if (!this.attempt(begin)) return false;
    this.say(undefined);
    this.draw();
    this.emit("level-ready");
    return true;
  }

  protected attempt(action: () => void): boolean {
    try {
      action();
      return true;
    } catch (error) {
      if (!(error instanceof PathloomError)) throw error;
      this.refuse(error);
      return false;
    }
  }

  /** Renders at once, for a caller who is about to ask where something is. */
  protected draw(): void {
    if (!this.isConnected) return;
    this.performUpdate();
    this.viewport.measure();
    this.performUpdate();
  }

  /** Replaces the last message, and the last refusal. */
  protected say(text: string | undefined, isShown: boolean = false): void {
    this.message = text === undefined ? undefined : { text, isShown };
    this.refusal = undefined;
    this.requestUpdate();
    this.emit("announced", text);
  }

  /** False if a listener cancels it. */
  protected emit<Name extends keyof Events & string>(name: Name, detail?: Events[Name]): boolean {
    const cancelable = name === "cell-pressed";
    return this.dispatchEvent(
      new CustomEvent(name, { detail, bubbles: true, composed: true, cancelable }),
    );
  }

  protected button(
    label: string,
    action: () => unknown,
    isOff: boolean = false,
    face: string = label,
  ): TemplateResult {
    const press = (): unknown => isOff || action();
    return html`<button part="button" type="button" aria-label=${label} aria-disabled=${isOff} @click=${press}>${face}</button>`;
  }

  protected override render(): TemplateResult {
    const { message, refusal, making, words } = this;
    const scene = this.scene();
    const refused = refusal && words.refused(refusal);
    return html`
      <div class="frame" part="frame" .style=${`height:${scene?.height ?? "12em"}`}>
        <div class="scroller" role="group" aria-label=${scene?.name ?? nothing} aria-busy=${making !== undefined}>
          ${scene?.content}
        </div>
        ${scene?.ending === undefined ? nothing : drawEnding(scene.ending)}
        ${making ? html`<div class="working" part="working" role="img" aria-label=${words.working}></div>` : nothing}
        ${refused ? html`<p class="refusal" part="refusal" role="alert">${refused}</p>` : nothing}
        <div class="message" part="message" aria-live="polite">
          ${keyed(message, message && html`<p data-shown=${message.isShown}>${message.text}</p>`)}
        </div>
      </div>
      ${this.controls && scene ? html`<div class="controls" part="controls">${scene.controls}</div>` : nothing}
    `;
  }

  private request(): Request {
    const { kind, table } = this.constructor as typeof LevelElement;
    return { kind, options: spellOptions(optionsOf(this, table, this.options ?? undefined)) };
  }

  private supersede(making: AbortController | undefined): void {
    this.making?.abort();
    this.making = making;
    this.answered = this.request().options;
    this.requestUpdate();
  }

  private refuse(error: PathloomError): void {
    this.refusal = error;
    this.requestUpdate();
    this.emit("refused", error);
  }
}

function drawEnding(text: string): TemplateResult {
  return html`<div class="ending" part="ending" aria-hidden="true">
    ${CONFETTI.map((piece) => html`<i .style=${`--piece:${piece}`}></i>`)}
    <p><span class="stars">★ ★ ★</span>${text}</p>
  </div>`;
}
